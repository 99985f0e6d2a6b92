"""The save format. Its version is SQLite's `user_version`."""

import sqlite3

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
        # These served imports that were written in batches. The next entry retires them.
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
    (
        # In format 4 a game could have several rows, whose ids began with the game's 16 digits.
        # The one in use was added by a finished batch, and replaced by no finished batch.
        # `batches` listed the unfinished ones. Keep that row alone, under the game's own id.
        """DELETE FROM games WHERE rowid NOT IN (
            SELECT min(rowid) FROM games
            WHERE (added_in IS NULL OR added_in NOT IN (SELECT number FROM batches))
            AND (replaced_in IS NULL OR replaced_in IN (SELECT number FROM batches))
            GROUP BY substr(id, 1, 16)
        )""",
        # Damaged saves are migrated with foreign keys off, so nothing cascades there.
        "DELETE FROM steps WHERE game NOT IN (SELECT id FROM games)",
        "DELETE FROM bookmarks WHERE game NOT IN (SELECT id FROM games)",
        "PRAGMA defer_foreign_keys = ON",
        "UPDATE games SET id = substr(id, 1, 16) WHERE length(id) > 16",
        "UPDATE OR IGNORE steps SET game = substr(game, 1, 16) WHERE length(game) > 16",
        "UPDATE OR IGNORE bookmarks SET game = substr(game, 1, 16) WHERE length(game) > 16",
        # The two columns stay, unused: recovery reads a damaged file's columns by their places.
        "DROP INDEX games_added",
        "DROP INDEX games_replaced",
        "DROP INDEX games_by_recency",
        "CREATE INDEX games_by_recency ON games (recency)",
        "DROP TABLE batches",
        "DROP TABLE changed_games",
        # Three settings for being warned become one.
        """REPLACE INTO settings SELECT DISTINCT 'guarded', value FROM settings
        WHERE name IN ('live_outlook', 'warn_before_draw') AND value = 'true'""",
        "DELETE FROM settings WHERE name IN ('live_outlook', 'warn_before_draw')",
        # The hard daily was once the only one, and was saved with no level.
        "UPDATE games SET level = 'hard' WHERE daily IS NOT NULL AND level IS NULL",
        """UPDATE deleted_games SET game = json_set(game, '$.level', 'hard')
        WHERE CASE WHEN json_valid(game) THEN
            json_extract(game, '$.daily') IS NOT NULL AND json_extract(game, '$.level') IS NULL
        END""",
        # Moves were made after a restart had zeroed the clock.
        "ALTER TABLE games ADD COLUMN restarted INTEGER NOT NULL DEFAULT 0",
        # When each deleted game of a numbered deal was begun. Later games of it stay second tries.
        """CREATE TABLE deleted_tries (
            variant TEXT NOT NULL,
            deal TEXT NOT NULL,
            id TEXT NOT NULL,
            started_at TEXT NOT NULL,
            PRIMARY KEY (variant, deal, id)
        )""",
        # A digest of each position in which a hint was counted, with spaces between them.
        "ALTER TABLE games ADD COLUMN hinted TEXT NOT NULL DEFAULT ''",
        # These are described in formats/saved_puzzle.py. `days` is a JSON list.
        "ALTER TABLE puzzles ADD COLUMN tried_at TEXT",
        "ALTER TABLE puzzles ADD COLUMN missed INTEGER",
        "ALTER TABLE puzzles ADD COLUMN days TEXT",
        # When a daily first came to a dead end, or was played out by the coach.
        "ALTER TABLE games ADD COLUMN ended_at TEXT",
        """UPDATE games SET ended_at = started_at
        WHERE daily IS NOT NULL AND standing IN ('lost', 'watched')""",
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
