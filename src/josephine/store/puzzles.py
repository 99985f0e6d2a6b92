"""Progress with puzzles, and those made from the player's games. Writers expect a transaction."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from josephine.formats.saved_puzzle import Result, SavedPuzzle, checked_puzzle, is_own
from josephine.store.database import Database
from josephine.store.rows import ROWS_A_SLICE, is_usable
from josephine.work import Work

# A row with neither only records that a game was searched, and had no puzzle in it.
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
    """Return every saved puzzle that is not damaged."""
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


def unsolved_own(database: Database, most: int) -> list[SavedPuzzle]:
    """Return unsolved puzzles from the player's games: the unseen first, and the latest first."""
    rows = database.rows_by_name(
        "SELECT * FROM puzzles WHERE result IS NOT 'solved' AND position IS NOT NULL"
        " ORDER BY result IS NOT NULL, played DESC, id LIMIT ?",
        most,
    )
    return [puzzle for row in rows if (puzzle := _sound(row))]


def unsearched_games(
    database: Database, since: datetime, until: datetime, in_hand: str, most: int
) -> list[tuple[str, str]]:
    """Return the id and time of the games not yet searched for a puzzle, the latest first.

    A game's time is that of its win, or else of its first move. The game `in_hand` is left out
    unless it is over.
    """
    return database.execute(
        "SELECT id, coalesce(won_at, started_at) AS played FROM games"
        " WHERE datetime(played) >= datetime(?) AND datetime(played) < datetime(?)"
        f" AND NOT practice AND {is_usable()}"
        f" AND (id != ? OR won_at IS NOT NULL OR standing = 'lost')"
        f" AND id NOT IN (SELECT puzzles.id FROM puzzles)"
        " ORDER BY played DESC, recency DESC LIMIT ?",
        *(since.isoformat(), until.isoformat(), in_hand, most),
    )


def _text(value: object) -> str | None:
    return None if value is None else json.dumps(value, separators=(",", ":"))


def _sound(row: dict[str, Any]) -> SavedPuzzle | None:
    with suppress(ValueError, TypeError, RecursionError):
        decoded = {name: json.loads(row[name] or "null") for name in ("position", "moves")}
        return checked_puzzle(row | decoded)
    return None
