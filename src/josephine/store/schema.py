"""The save format. Its version is SQLite's `user_version`."""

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
)
