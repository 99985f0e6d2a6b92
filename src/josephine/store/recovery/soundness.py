"""Telling whether a database is damaged in a way that could cost more than one game."""

import sqlite3
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from josephine.store.database import DamagedSavesError, named_errors, version_of
from josephine.store.recovery.salvage import HAS_DAMAGED_ID, columns_of, empty_saves

# quick_check does not compare a table with its indexes, so `games` gets the slower check too.
_CHECKS = ("PRAGMA quick_check(1)", "PRAGMA integrity_check(games)")


def check_saves(connection: sqlite3.Connection, path: Path) -> None:
    """Raise DamagedSavesError if the saves are damaged."""
    with named_errors(path):
        version = version_of(connection, path)
        try:
            is_sound = _is_sound(connection, version)
        except (UnicodeDecodeError, TypeError):
            is_sound = False
        except sqlite3.Error as error:
            # This code is for a definition that parses but makes no sense.
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
                raise
            is_sound = False
    if not is_sound:
        raise DamagedSavesError(f"the saves in {path} are damaged")


def _is_sound(connection: sqlite3.Connection, version: int) -> bool:
    found = columns_of(connection)
    if version <= 0:
        return not (found or version)
    with closing(empty_saves(version)) as model:
        wanted = columns_of(model)
    return (
        found >= wanted
        and all(connection.execute(check).fetchone()[0] == "ok" for check in _CHECKS)
        and not connection.execute(f"SELECT 1 FROM games WHERE {HAS_DAMAGED_ID}").fetchall()
        and _steps_are_in_order(connection)
        and (("bookmarks", "step") not in wanted or _bookmarks_are_in_order(connection))
    )


def _steps_are_in_order(connection: sqlite3.Connection) -> bool:
    # SQLite's checks miss a key that is out of order here, which hides other games' rows.
    runs = connection.execute(
        "SELECT game, total(number) = count(*) * (count(*) + 1) / 2 FROM steps GROUP BY game"
    ).fetchall()
    return all(is_whole for _, is_whole in runs) and all(a[0] < b[0] for a, b in pairwise(runs))


def _bookmarks_are_in_order(connection: sqlite3.Connection) -> bool:
    return all(a < b for a, b in pairwise(connection.execute("SELECT game, step FROM bookmarks")))
