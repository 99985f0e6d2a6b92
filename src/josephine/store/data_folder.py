"""The data folder's other files: its lock, the running game's address, and the access token."""

import contextlib
import os
import re
import secrets
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

_LOCK, _ADDRESS, _TOKEN = "running.lock", "running.txt", "token.txt"
_PATIENCE, _LOOK_EVERY, _LOCK_WAIT = 10, 0.05, 0.2  # seconds


class AlreadyRunningError(Exception):
    def __init__(self, address: str | None) -> None:
        super().__init__(address)
        self.address = address


@contextlib.contextmanager
def lock_folder(folder: Path) -> Iterator[None]:
    """Keep other programs out of the folder for the block. Raises AlreadyRunningError."""
    with contextlib.ExitStack() as stack:
        # A folder that cannot be written needs no lock: nothing there can be spoilt.
        with contextlib.suppress(OSError, sqlite3.Error):
            folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(folder / _LOCK, timeout=_LOCK_WAIT, check_same_thread=False)
            if not _take(stack.enter_context(contextlib.closing(lock))):
                raise AlreadyRunningError(_published_address(folder))
            (folder / _ADDRESS).unlink(missing_ok=True)
        yield


def publish_address(folder: Path, address: str) -> None:
    with contextlib.suppress(OSError):
        _write_privately(folder / _ADDRESS, address)


def token_of(folder: Path) -> str:
    """Return the token that lets other devices in. It lasts until its file is deleted."""
    with contextlib.suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{22}", token := (folder / _TOKEN).read_text("ascii").strip()):
            return token
    token = secrets.token_urlsafe(16)
    with contextlib.suppress(OSError):
        _write_privately(folder / _TOKEN, token)
    return token


def _take(lock: sqlite3.Connection) -> bool:
    """Take SQLite's write lock, which works on every system and ends with the process."""
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    return lock.in_transaction


def _published_address(folder: Path) -> str | None:
    """Return the running game's address, waiting in case it is only just starting."""
    for _ in range(round(_PATIENCE / _LOOK_EVERY)):
        with contextlib.suppress(OSError, ValueError):
            if address := re.fullmatch(r"(http://\S+)\n", (folder / _ADDRESS).read_text("ascii")):
                return address[1]
        time.sleep(_LOOK_EVERY)
    return None


def _write_privately(path: Path, line: str) -> None:
    with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(f"{line}\n")
