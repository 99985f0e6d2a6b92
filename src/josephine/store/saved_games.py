"""Reading and writing whole games, as export, import and deletion do."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from josephine.formats.saved_game import FIELDS, FLAGS, LISTS, GameSummary, SavedGame
from josephine.rules.moves import FOUNDATION
from josephine.store.database import Database
from josephine.store.rows import (
    GAME_ID,
    IS_CURRENT,
    NEXT_RECENCY,
    ROWS_A_SLICE,
    free_key,
    is_usable,
    key_of,
)
from josephine.work import Work

COLUMNS = tuple(name for name in FIELDS if name not in LISTS)

GAME_WEIGHT = 50  # a row of `games` takes as long to write as this many steps


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game as it was read, unchecked, with what only this computer knows of it."""

    game: SavedGame
    key: str
    revision: int
    recency: int
    is_usable: bool


def listing_games(database: Database) -> Work[list[GameSummary]]:
    """Return all games but the lessons, the last played last."""
    query = (
        f"SELECT recency + 0, {GAME_ID}, created_at, practice FROM games"
        f" WHERE rowid BETWEEN ? AND ? AND lesson IS NULL AND {IS_CURRENT}"
    )
    found: dict[str, tuple[int, GameSummary]] = {}
    last = 0
    while True:
        [(first, last)] = database.execute(
            "SELECT min(rowid), max(rowid) FROM"
            " (SELECT rowid FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?)",
            *(last, ROWS_A_SLICE),
        )
        if first is None:
            return [game for _, game in sorted(found.values(), key=lambda pair: pair[0])]
        for recency, *summary in database.execute(query, first, last):
            found[summary[0]] = recency or 0, GameSummary(*summary)
        yield 0


def reading_game(database: Database, game_id: str) -> Work[StoredGame | None]:
    """Return the game as it stood at one moment, or None if there is none."""
    with database.snapshot():
        row = _row_of(database, game_id)
        if row is None:
            return None
        count = step_count(database, row["id"])
        if count <= ROWS_A_SLICE:
            return _stored(database, row, *_steps(database, row["id"]))
    steps, times = [], []
    for after in range(0, count, ROWS_A_SLICE):
        more_steps, more_times = _steps(database, row["id"], after, ROWS_A_SLICE)
        steps += more_steps
        times += more_times
        yield after / count
        if len(more_steps) < ROWS_A_SLICE:
            break
    with database.snapshot():
        latest = _row_of(database, game_id)
        if latest is None:
            return None
        if (latest["id"], latest["revision"]) != (row["id"], row["revision"]):
            # It is being played, so reading it in slices again might never end.
            steps, times = _steps(database, latest["id"])
        return _stored(database, latest, steps, times)


def step_count(database: Database, key: str) -> int:
    [(count,)] = database.execute("SELECT max(number) FROM steps WHERE game = ?", key)
    return count if isinstance(count, int) else 0


def has_steps(database: Database) -> bool:
    """Whether any game but a lesson has a step."""
    query = f"SELECT 1 FROM games JOIN steps ON game = id WHERE lesson IS NULL AND {IS_CURRENT}"
    return bool(database.execute(f"{query} LIMIT 1"))


def row_values(game: SavedGame) -> dict[str, Any]:
    """The game by the names of its columns and lists, for `inserts`."""
    values = {name: getattr(game, name) for name in FIELDS}
    values |= {"start": start_text(game.start), "variant": game.start["variant"]}
    if game.deal and not game.won_at:
        # As scores.DEAL_SCORE has it. Else the statistics would first read every imported step.
        played = game.steps[: game.cursor or None][: game.watched_from]
        values["score"] = "".join(played).lower().count(FOUNDATION)
    return values


def inserts(database: Database, values: Mapping[str, Any]) -> Iterator[int]:
    """Add a game's rows, a part at each turn. Yields how much it wrote, counted in steps.

    A column that `values` lacks gets its default, and by default the game is the last played.
    """
    key = free_key(database, values["id"])
    row = {"revision": 0} | {name: values[name] for name in values if name not in LISTS}
    recency = row.pop("recency", None)
    database.execute(
        f"INSERT INTO games ({', '.join(row)}, recency)"
        f" VALUES ({'?, ' * len(row)} coalesce(?, {NEXT_RECENCY}))",
        *(*(row | {"id": key}).values(), recency),
    )
    steps, times, bookmarks = (values[name] for name in LISTS)
    # The row goes with its first steps, so that a file that loses its end keeps whole games.
    for first in range(0, len(steps) or 1, ROWS_A_SLICE):
        numbers = range(first, min(first + ROWS_A_SLICE, len(steps)))
        database.execute_for_each(
            "INSERT INTO steps (game, number, moves, elapsed_ms) VALUES (?, ?, ?, ?)",
            [(key, number + 1, steps[number], times[number]) for number in numbers],
        )
        yield len(numbers) + GAME_WEIGHT
    for first in range(0, len(bookmarks), ROWS_A_SLICE):
        rows = [(key, step) for step in bookmarks[first : first + ROWS_A_SLICE]]
        database.execute_for_each("INSERT INTO bookmarks VALUES (?, ?)", rows)
        yield len(rows)


def put_game(database: Database, values: Mapping[str, Any]) -> None:
    """Add a game whose id is free, all at once."""
    for _ in inserts(database, values):
        pass


def start_text(start: Mapping[str, Any]) -> str:
    """A position's JSON as the column `start` holds it."""
    return json.dumps(start, separators=(",", ":"))


def _row_of(database: Database, game_id: str) -> dict[str, Any] | None:
    rows = database.rows_by_name(
        f"SELECT {', '.join(COLUMNS)}, variant, revision + 0 AS revision, recency,"
        f" {is_usable()} AS is_usable FROM games WHERE id = ?",
        key_of(database, game_id),
    )
    return rows[0] | {"game_id": game_id} if rows else None


def _steps(
    database: Database, key: str, after: int = 0, most: int = -1
) -> tuple[list[str], list[int]]:
    """Moves and times. They come as JSON, which is several times quicker than as rows."""
    [(steps, times)] = database.execute(
        "SELECT json_group_array(CAST(moves AS TEXT)),"
        " json_group_array(CASE typeof(elapsed_ms) WHEN 'integer' THEN elapsed_ms ELSE -1 END)"
        " FROM (SELECT * FROM steps WHERE game = ? AND number > ? ORDER BY number LIMIT ?)",
        *(key, after, most),
    )
    return json.loads(steps), json.loads(times)


def _stored(
    database: Database, row: dict[str, Any], steps: list[str], times: list[int]
) -> StoredGame:
    start = {}
    with suppress(ValueError, TypeError, RecursionError):
        start = dict(json.loads(row["start"]))
    marks = database.execute("SELECT step FROM bookmarks WHERE game = ? ORDER BY step", row["id"])
    values = {name: row[name] for name in COLUMNS}
    values |= {name: bool(row[name]) for name in FLAGS}
    values |= {"id": row["game_id"], "start": start}
    game = SavedGame(**values, steps=steps, step_ms=times, bookmarks=[step for (step,) in marks])
    usable = bool(row["is_usable"]) and row["variant"] == start.get("variant")
    return StoredGame(game, row["id"], row["revision"], row["recency"], usable)
