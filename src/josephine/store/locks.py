"""Locks between programs. SQLite's work on every system, and end with the process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def file_lock(path: Path, wait: float = 0) -> Iterator[bool]:
    """Hold the lock of that file for the block. Gives False if another holds it."""
    with closing(sqlite3.connect(path, timeout=wait, check_same_thread=False)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        yield lock.in_transaction
