"""Progress with puzzles, and those made from the player's games. Writers expect a transaction."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from datetime import date, datetime
from typing import Any, NamedTuple

from josephine.formats.saved_puzzle import (
    PuzzleResult,
    SavedPuzzle,
    checked_puzzle,
    is_numbered,
    joined,
)
from josephine.store.database import Database
from josephine.store.rows import ROWS_A_SLICE, is_usable
from josephine.work import Work

# A row with none of these only records that a game was searched, and had no puzzle in it.
_HOLDS_SOMETHING = "coalesce(result, position, tried_at) IS NOT NULL"
_JSON_COLUMNS = ("position", "moves", "days")


class PuzzleOutcome(NamedTuple):
    """How a numbered puzzle has gone."""

    result: PuzzleResult | None
    missed: bool  # at the first try


def put_puzzles(database: Database, puzzles: Iterable[SavedPuzzle]) -> None:
    """Join the records with those that are saved."""
    for puzzle in puzzles:
        saved = find_puzzle(database, puzzle.id)
        row = asdict(joined(saved, puzzle) if saved else puzzle)
        row |= {name: _text(row[name]) for name in _JSON_COLUMNS}
        marks = ", ".join("?" * len(row))
        database.execute(f"REPLACE INTO puzzles ({', '.join(row)}) VALUES ({marks})", *row.values())


def find_puzzle(database: Database, puzzle_id: str) -> SavedPuzzle | None:
    rows = database.rows_by_name("SELECT * FROM puzzles WHERE id = ?", puzzle_id)
    return _sound(rows[0]) if rows else None


def reading_puzzles(database: Database) -> Work[list[SavedPuzzle]]:
    """Return every saved puzzle that is not damaged."""
    puzzles, weight = [], 0
    rows = database.rows_by_name(
        f"SELECT * FROM puzzles WHERE {_HOLDS_SOMETHING} ORDER BY length(id), id"
    )
    for done, row in enumerate(rows):
        if puzzle := _sound(row):
            puzzles.append(puzzle)
        weight += ROWS_A_SLICE if row["position"] else 10
        if weight >= ROWS_A_SLICE:
            weight = 0
            yield done / len(rows)
    return puzzles


def numbered_progress(database: Database) -> dict[int, PuzzleOutcome]:
    """Return the numbered puzzles that have been tried, in the order of their first tries.

    Saves before format 5 kept only results. Those come first, by number, and one whose solution
    was shown counts as missed.
    """
    rows = database.execute(
        "SELECT CAST(id AS TEXT), CASE WHEN result IN ('shown', 'solved') THEN result END,"
        " missed IS 1 OR (tried_at IS NULL AND result IS 'shown')"
        f" FROM puzzles WHERE {_HOLDS_SOMETHING} ORDER BY tried_at, length(id), id"
    )
    return {
        int(key): PuzzleOutcome(result, bool(missed))
        for key, result, missed in rows
        if is_numbered(key)
    }


def daily_puzzle_days(database: Database) -> set[date]:
    """Return the days whose puzzle was solved on that day, without its solution."""
    days: set[date] = set()
    for (listed,) in database.execute("SELECT days FROM puzzles WHERE days IS NOT NULL"):
        with suppress(ValueError, TypeError, RecursionError):
            days.update(map(date.fromisoformat, json.loads(listed)))
    return days


def is_deal_won(database: Database, variant: str, deal: int) -> bool:
    """Tell whether the player has won that deal, and not by watching the coach."""
    query = (
        "SELECT 1 FROM games WHERE variant = ? AND deal = ? AND won_at IS NOT NULL"
        " AND watched_from IS NULL AND NOT practice"
    )
    return bool(database.execute(query, variant, str(deal)))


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
        decoded = {name: json.loads(row[name] or "null") for name in _JSON_COLUMNS}
        return checked_puzzle(row | decoded | {"missed": row["missed"] == 1})
    return None
