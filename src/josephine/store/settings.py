"""The household's settings, a row each, so that a new one needs no migration."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Literal

from josephine.store.database import Database


@dataclass(frozen=True, slots=True)
class Settings:
    """In `language`, "auto" follows the browser; in `indices`, it follows the language."""

    language: Literal["auto", "en", "ru"] = "auto"
    auto_moves: Literal["off", "safe"] = "safe"
    four_colour: bool = False
    indices: Literal["auto", "latin", "russian"] = "auto"
    level: Literal["easy", "medium", "hard", "any"] = "easy"
    live_outlook: bool = False


def load_settings(database: Database) -> Settings:
    known = {field.name for field in fields(Settings)}
    rows = database.execute("SELECT name, value FROM settings").fetchall()
    return Settings(**{name: json.loads(value) for name, value in rows if name in known})


def save_settings(database: Database, changes: Mapping[str, object]) -> None:
    with database.transaction():
        for name, value in changes.items():
            database.execute("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))
