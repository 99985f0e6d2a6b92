"""The database: its transactions, and bringing it up to the present format."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from josephine.store.schema import MIGRATIONS

FILE_NAME = "josephine.sqlite3"

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CANNOT_WRITE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
)


class StoreError(Exception):
    """The saves cannot be read or written; the message says why."""


class DamagedSavesError(StoreError):
    pass


class CannotWriteError(StoreError):
    """The disk is full, or the folder is read-only."""


class Database:
    def __init__(self, folder: Path, connection: sqlite3.Connection | None = None) -> None:
        """On the folder's file, unless a connection stands in for it."""
        self.path = folder / FILE_NAME
        try:
            if connection is None:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"cannot keep saves in {folder}: {error.strerror}") from error
        with named_errors(self.path):
            self._connection = connection or sqlite3.connect(self.path, timeout=2)
        self._connection.isolation_level = None
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block is on disk when it ends, or none of it if it raises."""
        if self._connection.in_transaction:
            yield
            return
        with named_errors(self.path), self._connection:
            # The write lock comes first, so what the block reads cannot go stale under it.
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def execute(self, sql: str, *values: object) -> list[Any]:
        with named_errors(self.path):
            return self._connection.execute(sql, values).fetchall()

    def execute_for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with named_errors(self.path):
            self._connection.executemany(sql, rows)

    def _prepare(self) -> None:
        with named_errors(self.path):
            version_of(self._connection, self.path)
        self.execute("PRAGMA journal_mode = WAL")
        self.execute("PRAGMA synchronous = FULL")
        self.execute("PRAGMA foreign_keys = ON")
        with self.transaction():
            for statements in MIGRATIONS[version_of(self._connection, self.path) :]:
                for statement in statements:
                    self.execute(statement)
            # Written even if it stands, to learn at once whether anything can be.
            self.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        # After a kill, the last moves are only in the log.
        self.execute("PRAGMA wal_checkpoint(PASSIVE)")


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} was saved by a newer Josephine, and is left as it is."
            " Update the game, or name another folder with --data-dir."
        )
    return version


@contextmanager
def named_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        kinds = dict.fromkeys(_CANNOT_WRITE, CannotWriteError) | dict.fromkeys(
            _DAMAGE, DamagedSavesError
        )
        raise kinds.get(code, StoreError)(f"cannot use the saves in {path}: {error}") from error
