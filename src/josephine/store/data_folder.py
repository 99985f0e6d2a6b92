"""One program to a data folder, and the token that lets other devices in."""

import contextlib
import os
import re
import secrets
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

_LOCK, _ADDRESS, _TOKEN = "running.lock", "running.txt", "token.txt"
_PATIENCE, _LOOK_EVERY = 10, 0.05  # seconds


class AlreadyRunningError(Exception):
    def __init__(self, address: str | None) -> None:
        super().__init__(address)
        self.address = address


@contextlib.contextmanager
def lock_folder(folder: Path) -> Iterator[None]:
    """A folder that cannot be written needs no claim: nothing there can be spoilt."""
    with contextlib.ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # SQLite's lock works on every system, and goes with the process however that ends.
            lock = sqlite3.connect(folder / _LOCK, timeout=0.2)
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
            (folder / _ADDRESS).unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise AlreadyRunningError(_published_address(folder)) from None
        yield


def publish_address(folder: Path, address: str) -> None:
    with contextlib.suppress(OSError):
        _write_privately(folder / _ADDRESS, address)


def token_of(folder: Path) -> str:
    """It is kept, so that a phone's link outlives a restart. Deleting its file ends the link."""
    with contextlib.suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{22}", token := (folder / _TOKEN).read_text("ascii").strip()):
            return token
    token = secrets.token_urlsafe(16)
    with contextlib.suppress(OSError):
        _write_privately(folder / _TOKEN, token)
    return token


def _published_address(folder: Path) -> str | None:
    """The other program may be only just starting."""
    for _ in range(round(_PATIENCE / _LOOK_EVERY)):
        with contextlib.suppress(OSError, ValueError):
            if address := re.fullmatch(r"(http://\S+)\n", (folder / _ADDRESS).read_text("ascii")):
                return address[1]
        time.sleep(_LOOK_EVERY)
    return None


def _write_privately(path: Path, line: str) -> None:
    with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(f"{line}\n")
