"""Saving the settings, a row each, so that a new one needs no migration."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import get_args

from josephine.formats.settings import UTC_TIME, Settings
from josephine.store.database import Database

# Each value that a row may hold, by the row's name and text. A time is checked by its form.
_VALUES = {
    (field.name, json.dumps(value)): value
    for field in fields(Settings)
    if field.name != "statistics_since"
    for value in get_args(field.type) or (False, True)
}


def load_settings(database: Database) -> Settings:
    """Return the settings, with the default for any that is missing or makes no sense."""
    rows = database.execute("SELECT name, value FROM settings")
    chosen = {row[0]: _VALUES[row] for row in rows if row in _VALUES}
    since = str(dict(rows).get("statistics_since")).strip('"')
    return Settings(**chosen, statistics_since=since if re.fullmatch(UTC_TIME, since) else None)


def save_settings(database: Database, changes: Mapping[str, object]) -> None:
    with database.transaction():
        for name, value in changes.items():
            database.execute("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))


def offered_after(database: Database) -> str | None:
    """Return the first game of the run of wins or losses that last led to an offer of a level."""
    rows = database.execute("SELECT value FROM settings WHERE name = 'level_offered'")
    return rows[0][0] if rows else None


def note_offer(database: Database, game_id: str) -> None:
    database.execute("REPLACE INTO settings VALUES ('level_offered', ?)", game_id)


def import_mark(database: Database) -> object:
    """Return a value that changes with every import."""
    return database.execute("SELECT value FROM settings WHERE name = 'last_import'")


def note_import(database: Database) -> None:
    database.execute("REPLACE INTO settings VALUES ('last_import', hex(randomblob(8)))")
