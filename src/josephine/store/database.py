"""The database file: opening it, its schema and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

FILE_NAME = "josephine.sqlite3"

# Entry n takes format version n to n + 1. A released entry never changes: add another.
_MIGRATIONS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            variant TEXT NOT NULL,
            deal TEXT,
            start TEXT NOT NULL,
            cursor INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            created_at TEXT NOT NULL,
            won_at TEXT,
            recency INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_deal ON games (variant, deal)",
        "CREATE INDEX games_by_recency ON games (recency)",
        """CREATE TABLE steps (
            game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
            number INTEGER NOT NULL,
            moves TEXT NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE games ADD COLUMN level TEXT",
        "ALTER TABLE games ADD COLUMN daily TEXT",
        "ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0",
    ),
)


class StoreError(Exception):
    """The saves cannot be read or written; the message says why."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, isolation_level=None, timeout=2)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"cannot keep saves in {folder}: {error}") from error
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
        with self._named_errors(), self._connection:
            # The write lock comes first, so what the block reads cannot go stale under it.
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def execute(self, sql: str, *values: object) -> sqlite3.Cursor:
        with self._named_errors():
            return self._connection.execute(sql, values)

    def _prepare(self) -> None:
        if self._version() > len(_MIGRATIONS):
            raise StoreError(f"{self.path} was saved by a newer Josephine: update the game")
        self.execute("PRAGMA journal_mode = WAL")
        self.execute("PRAGMA synchronous = FULL")
        self.execute("PRAGMA foreign_keys = ON")
        with self.transaction():
            for version in range(self._version(), len(_MIGRATIONS)):
                for statement in _MIGRATIONS[version]:
                    self.execute(statement)
                self.execute(f"PRAGMA user_version = {version + 1}")

    def _version(self) -> int:
        return int(self.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise StoreError(f"cannot use the saves in {self.path}: {error}") from error
