"""The save format. Its version is SQLite's `user_version`."""

import sqlite3

from josephine.formats.saved_game import ID_LENGTH

# Entry n takes format version n to n + 1. A released entry never changes: add another.
MIGRATIONS = (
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
        "ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN lesson INTEGER",
        "ALTER TABLE games ADD COLUMN started_at TEXT",
        "ALTER TABLE games ADD COLUMN won_ms INTEGER",
        "ALTER TABLE games ADD COLUMN won_moves INTEGER",
        "UPDATE games SET started_at = created_at WHERE id IN (SELECT game FROM steps)",
        """UPDATE games SET (won_moves, won_ms) = (
            SELECT max(number), elapsed_ms FROM steps WHERE game = games.id
        ) WHERE won_at IS NOT NULL""",
        """CREATE TABLE bookmarks (
            game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
            step INTEGER NOT NULL,
            PRIMARY KEY (game, step)
        ) WITHOUT ROWID""",
    ),
    (
        # Format 1 let a win be played over, and the entry above took the new moves for the record.
        # Such a game stays won, with no record: its first won_moves steps leave cards out.
        """UPDATE games SET won_ms = NULL, won_moves = NULL WHERE won_at IS NOT NULL AND (
            SELECT total(length(moves) - length(replace(moves, 'f', ''))) FROM steps
            WHERE game = games.id AND number <= won_moves
        ) < CASE WHEN json_valid(start) THEN (
            SELECT count(*) FROM json_tree(start) WHERE type = 'text' AND length(atom) = 2
        ) END""",
        # The starts that the coach has seen. It outlives the games, which can be deleted.
        "CREATE TABLE coached (start TEXT PRIMARY KEY)",
        """CREATE TABLE deleted_games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            recency INTEGER NOT NULL,
            deleted_at TEXT NOT NULL
        )""",
        # The steps after this many were played by the solver, while the player watched.
        "ALTER TABLE games ADD COLUMN watched_from INTEGER",
        # It outlives the moves that reached it, which can be played over.
        "ALTER TABLE games ADD COLUMN best_score INTEGER NOT NULL DEFAULT 0",
        # These two follow from the steps. They are computed where they are NULL.
        "ALTER TABLE games ADD COLUMN score INTEGER",
        "ALTER TABLE games ADD COLUMN standing TEXT",
    ),
    (
        # store/rows.py explains these.
        "CREATE TABLE batches (number INTEGER PRIMARY KEY, kind TEXT NOT NULL)",
        "ALTER TABLE games ADD COLUMN added_in INTEGER",
        "ALTER TABLE games ADD COLUMN replaced_in INTEGER",
        "CREATE INDEX games_added ON games (added_in) WHERE added_in IS NOT NULL",
        "CREATE INDEX games_replaced ON games (replaced_in) WHERE replaced_in IS NOT NULL",
        # So that the game played last is found without reading a large batch's rows.
        "DROP INDEX games_by_recency",
        "CREATE INDEX games_by_recency ON games (recency, added_in, replaced_in)",
        # The games that were changed while an import was under way.
        "CREATE TABLE changed_games (id TEXT PRIMARY KEY)",
        "ALTER TABLE games ADD COLUMN mistake TEXT",
        "CREATE INDEX games_by_mistake ON games (mistake) WHERE mistake IS NOT NULL",
        "ALTER TABLE games ADD COLUMN won_zone INTEGER",
        # Of a try at a puzzle: its id in the table below.
        "ALTER TABLE games ADD COLUMN puzzle TEXT",
        """CREATE TABLE puzzles (
            id TEXT PRIMARY KEY,
            result TEXT,
            played TEXT,
            position TEXT,
            moves TEXT
        )""",
    ),
)


def latest_version() -> int:
    return len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, old: int, new: int) -> None:
    """Take saves from one version of the format to a later one."""
    for statements in MIGRATIONS[old:new]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {new}")


def is_current(row: str) -> str:
    """SQL for whether the row of `games` with that name is its game's present one."""
    unfinished = "(SELECT number FROM batches)"
    return (
        f"(({row}.added_in IS NULL OR {row}.added_in NOT IN {unfinished})"
        f" AND ({row}.replaced_in IS NULL OR {row}.replaced_in IN {unfinished}))"
    )


def track_changes(connection: sqlite3.Connection) -> None:
    """Have this connection list in `changed_games` the games that it changes during an import."""
    for event, row, condition in (
        ("INSERT", "new", "1"),
        ("UPDATE", "new", "old.replaced_in IS new.replaced_in"),
        ("DELETE", "old", "1"),
    ):
        connection.execute(
            f"CREATE TEMP TRIGGER note_{event} AFTER {event} ON main.games"
            " WHEN EXISTS (SELECT 1 FROM batches WHERE kind = 'import')"
            f" AND {condition} AND {is_current(row)} BEGIN"
            f" INSERT OR IGNORE INTO changed_games VALUES (substr({row}.id, 1, {ID_LENGTH})); END"
        )
