"""Progress with puzzles, and those made from the player's games. Writers expect a transaction."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from josephine.formats.saved_puzzle import Result, SavedPuzzle, checked_puzzle, is_own
from josephine.store.database import Database
from josephine.store.rows import ROWS_A_SLICE, is_usable
from josephine.work import Work

# A row of a game with no position says that the game was searched, and has no puzzle.
_HOLDS_SOMETHING = "(result IS NOT NULL OR position IS NOT NULL)"


def put_puzzles(database: Database, puzzles: Iterable[SavedPuzzle]) -> None:
    """Add to what is saved. A result is never lowered, and a game keeps the puzzle that it has."""
    database.execute_for_each(
        """INSERT INTO puzzles (id, result, played, position, moves) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET
            result = CASE result WHEN 'solved' THEN result ELSE coalesce(?2, result) END,
            played = coalesce(played, ?3),
            position = coalesce(position, ?4),
            moves = coalesce(moves, ?5)""",
        (
            (each.id, each.result, each.played, _text(each.position), _text(each.moves))
            for each in puzzles
        ),
    )


def find_puzzle(database: Database, puzzle_id: str) -> SavedPuzzle | None:
    rows = database.rows_by_name("SELECT * FROM puzzles WHERE id = ?", puzzle_id)
    return _sound(rows[0]) if rows else None


def reading_puzzles(database: Database) -> Work[list[SavedPuzzle]]:
    """Return every one that is not damaged."""
    puzzles, weight = [], 0
    rows = database.rows_by_name(f"SELECT * FROM puzzles WHERE {_HOLDS_SOMETHING} ORDER BY rowid")
    for done, row in enumerate(rows):
        if puzzle := _sound(row):
            puzzles.append(puzzle)
        weight += ROWS_A_SLICE if row["position"] else 10
        if weight >= ROWS_A_SLICE:
            weight = 0
            yield done / len(rows)
    return puzzles


def numbered_results(database: Database) -> dict[int, Result]:
    rows = database.execute(
        "SELECT CAST(id AS TEXT), result FROM puzzles WHERE result IN ('shown', 'solved')"
    )
    return {int(key): result for key, result in rows if key.isdecimal() and not is_own(key)}


def unplayed_own(database: Database, most: int) -> list[SavedPuzzle]:
    """Those from the player's games that have no result yet, the latest game's first."""
    rows = database.rows_by_name(
        "SELECT * FROM puzzles WHERE result IS NULL AND position IS NOT NULL"
        " ORDER BY played DESC, id LIMIT ?",
        most,
    )
    return [puzzle for row in rows if (puzzle := _sound(row))]


def unsearched_games(
    database: Database, first: date, last: date, but: str, most: int
) -> list[tuple[str, str]]:
    """The id and date of the player's games of those days, the latest first.

    The game `but` is among them only if it is over. The dates are in UTC.
    """
    return database.execute(
        f"SELECT id, date(coalesce(won_at, started_at)) AS played FROM games"
        f" WHERE played BETWEEN ? AND ? AND NOT practice AND {is_usable()}"
        f" AND (id != ? OR won_at IS NOT NULL OR standing = 'lost')"
        f" AND id NOT IN (SELECT puzzles.id FROM puzzles)"
        " ORDER BY played DESC, recency DESC LIMIT ?",
        *(str(first), str(last), but, most),
    )


def _text(value: object) -> str | None:
    return None if value is None else json.dumps(value, separators=(",", ":"))


def _sound(row: dict[str, Any]) -> SavedPuzzle | None:
    with suppress(ValueError, TypeError, RecursionError):
        decoded = {name: json.loads(row[name] or "null") for name in ("position", "moves")}
        return checked_puzzle(row | decoded)
    return None
