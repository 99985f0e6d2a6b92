"""The database: its transactions, and bringing it up to the present format."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from josephine.store.schema import latest_version, migrate

FILE_NAME = "josephine.sqlite3"

_LOCK_WAIT = 2  # seconds


class StoreError(Exception):
    """The saves cannot be read or written; the message says why."""


class DamagedSavesError(StoreError):
    pass


class NewerSavesError(StoreError):
    """A later release has changed the saves to a format that this one cannot read."""


class CannotWriteError(StoreError):
    """The disk is full, or the folder is read-only."""


class BusyError(StoreError):
    """Another program has locked the saves. Nothing was done, so it can be tried again."""


_ERRORS: dict[int, type[StoreError]] = {
    sqlite3.SQLITE_BUSY: BusyError,
    sqlite3.SQLITE_CORRUPT: DamagedSavesError,
    sqlite3.SQLITE_NOTADB: DamagedSavesError,
    sqlite3.SQLITE_READONLY: CannotWriteError,
    sqlite3.SQLITE_CANTOPEN: CannotWriteError,
    sqlite3.SQLITE_FULL: CannotWriteError,
    sqlite3.SQLITE_IOERR: CannotWriteError,
    sqlite3.SQLITE_PERM: CannotWriteError,
}


class Database:
    def __init__(self, folder: Path, connection: sqlite3.Connection | None = None) -> None:
        """Open the folder's saves, or use a connection from `connect` in their place."""
        self.path = folder / FILE_NAME
        try:
            if connection is None:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"cannot keep saves in {folder}: {error.strerror}") from error
        with named_errors(self.path):
            self._connection = connection or connect(self.path)
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save all of the block when it ends, or none of it if it raises.

        Raises BusyError if another program is still writing after two seconds.
        """
        if self._connection.in_transaction:
            yield
            return
        with named_errors(self.path), self._connection:
            # The write lock comes first, so that what the block reads cannot go stale.
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Let the block read the saves as they stand at one moment. It keeps no writer waiting."""
        if self._connection.in_transaction:
            yield
            return
        with named_errors(self.path), self._connection:
            self._connection.execute("BEGIN")
            yield

    def execute(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise _named(error, self.path) from error

    def rows_by_name(self, sql: str, *values: object) -> list[dict[str, Any]]:
        with named_errors(self.path):
            cursor = self._connection.execute(sql, values)
            names = [name for name, *_ in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def execute_for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with named_errors(self.path):
            self._connection.executemany(sql, rows)

    def check_version(self) -> None:
        """Raise NewerSavesError if a later release has migrated the saves."""
        with named_errors(self.path):
            version_of(self._connection, self.path)

    def write_without_log(self) -> None:
        """Keep the saves in one file, for a host that itself stores each commit whole."""
        self.execute("PRAGMA journal_mode = MEMORY")

    def _prepare(self) -> None:
        self.check_version()
        self.execute("PRAGMA journal_mode = WAL")
        self.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        self.execute("PRAGMA fullfsync = ON")
        self.execute("PRAGMA checkpoint_fullfsync = ON")
        self.execute("PRAGMA foreign_keys = ON")
        self.execute("PRAGMA temp_store = MEMORY")
        with self.transaction():
            # The version is written even if it stands, to learn at once whether anything can be.
            migrate(self._connection, version_of(self._connection, self.path), latest_version())
        # After a kill, the last moves are only in the log.
        self.execute("PRAGMA wal_checkpoint(PASSIVE)")


def connect(path: Path | None, options: str = "mode=rwc") -> sqlite3.Connection:
    """Connect to that file, or to a new database in memory. Bad UTF-8 reads as U+FFFD."""
    connection = sqlite3.connect(
        f"{uri_of(path.absolute())}?{options}" if path else ":memory:",
        uri=True,
        timeout=_LOCK_WAIT,
        isolation_level=None,
        check_same_thread=path is not None,
    )
    connection.text_factory = lambda content: content.decode(errors="replace")
    return connection


def uri_of(path: PurePath) -> str:
    """Return the path as a URI, with every slash escaped.

    SQLite refuses a URI that names a host, as Path.as_uri's does for a network folder.
    """
    return f"file:{quote(os.fsencode(path), safe='')}"


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > latest_version():
        raise NewerSavesError(
            f"{path} was saved by a newer Josephine, and is left as it is."
            " Update the game, or name another folder with --data-dir."
        )
    return version


@contextmanager
def named_errors(path: Path) -> Iterator[None]:
    """Raise SQLite's errors as StoreErrors that name the file."""
    try:
        yield
    except sqlite3.Error as error:
        raise _named(error, path) from error


def _named(error: sqlite3.Error, path: Path) -> StoreError:
    kind = _ERRORS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, StoreError)
    cause = "another program has locked them" if kind is BusyError else error
    return kind(f"cannot use the saves in {path}: {cause}")
