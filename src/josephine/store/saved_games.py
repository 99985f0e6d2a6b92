"""Reading and writing whole games, as export, import and deletion do."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, repeat
from typing import Any

from josephine.formats.saved_game import FIELDS, FLAGS, LISTS, GameSummary, SavedGame
from josephine.rules.moves import FOUNDATION
from josephine.store.database import Database
from josephine.store.rows import NEXT_RECENCY, ROWS_A_SLICE, is_usable
from josephine.work import Work

COLUMNS = tuple(name for name in FIELDS if name not in LISTS)


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game as it was read, unchecked, with the columns that an export leaves out."""

    game: SavedGame
    revision: int
    recency: int
    is_usable: bool


def listing_games(database: Database) -> Work[list[GameSummary]]:
    """Return all games but the lessons, the last played last."""
    query = (
        "SELECT recency + 0, id, created_at, practice FROM games"
        " WHERE rowid BETWEEN ? AND ? AND lesson IS NULL"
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
        total = step_count(database, row["id"])
        if total <= ROWS_A_SLICE:
            return _stored(database, row, *_steps(database, row["id"]))
    steps, times = [], []
    for after in range(0, total, ROWS_A_SLICE):
        more_steps, more_times = _steps(database, row["id"], after, ROWS_A_SLICE)
        steps += more_steps
        times += more_times
        yield after / total
        if len(more_steps) < ROWS_A_SLICE:
            break
    with database.snapshot():
        latest = _row_of(database, game_id)
        if latest is None:
            return None
        if latest["revision"] != row["revision"]:
            # It is being played, so reading it in slices again might never end.
            steps, times = _steps(database, latest["id"])
        return _stored(database, latest, steps, times)


def step_count(database: Database, game_id: str) -> int:
    [(last,)] = database.execute("SELECT max(number) FROM steps WHERE game = ?", game_id)
    return last if isinstance(last, int) else 0


def next_recency(database: Database) -> int:
    """Return the `recency` that would make a game the one played last."""
    return int(database.execute(f"SELECT {NEXT_RECENCY}")[0][0])


def has_steps(database: Database) -> bool:
    """Tell whether any game but a lesson has a step."""
    query = "SELECT 1 FROM games JOIN steps ON game = id WHERE lesson IS NULL"
    return bool(database.execute(f"{query} LIMIT 1"))


def row_values(game: SavedGame) -> dict[str, Any]:
    """Return the game by the names of its columns and lists, for `put_game`."""
    values = {name: getattr(game, name) for name in FIELDS}
    values |= {"start": start_text(game.start), "variant": game.start["variant"]}
    if game.deal and not game.won_at:
        # This is scores.DEAL_SCORE. Without it, the statistics would read every imported step.
        played = game.steps[: game.cursor or None][: game.watched_from]
        values["score"] = "".join(played).lower().count(FOUNDATION)
    return values


def put_game(database: Database, values: Mapping[str, Any]) -> None:
    """Add a game whose id is free.

    A column that `values` lacks gets its default, and by default the game is the last played.
    """
    row = {"revision": 0} | {name: values[name] for name in values if name not in LISTS}
    recency = row.pop("recency", None)
    database.execute(
        f"INSERT INTO games ({', '.join(row)}, recency)"
        f" VALUES ({'?, ' * len(row)} coalesce(?, {NEXT_RECENCY}))",
        *(*row.values(), recency),
    )
    put_steps(database, values["id"], values["steps"], values["step_ms"])
    _put_bookmarks(database, values["id"], values["bookmarks"])


def update_game(database: Database, values: Mapping[str, Any], old: SavedGame | None) -> None:
    """Replace a saved game, which stands as `old` unless it is damaged.

    If it only gains steps, the earlier ones are left in place, which is much quicker.
    """
    game_id, kept = values["id"], len(old.steps) if old else 0
    steps, times = values["steps"], values["step_ms"]
    if not (old and old.steps == steps[:kept] and old.step_ms == times[:kept]):
        remove_game(database, game_id)
        put_game(database, values)
        return
    row = {"score": None, "standing": None} | {
        name: values[name] for name in values if name not in ("id", *LISTS)
    }
    changes = ", ".join(f"{name} = ?" for name in row)
    database.execute(f"UPDATE games SET {changes} WHERE id = ?", *row.values(), game_id)
    put_steps(database, game_id, steps[kept:], times[kept:], after=kept)
    database.execute("DELETE FROM bookmarks WHERE game = ?", game_id)
    _put_bookmarks(database, game_id, values["bookmarks"])


def put_steps(
    database: Database, game_id: str, steps: Sequence[str], times: Sequence[int], after: int = 0
) -> None:
    """Add steps to a game that has `after` of them, each with its time on the clock."""
    database.execute_for_each(
        "INSERT INTO steps (game, number, moves, elapsed_ms) VALUES (?, ?, ?, ?)",
        zip(repeat(game_id), count(after + 1), steps, times),
    )


def _put_bookmarks(database: Database, game_id: str, steps: Sequence[int]) -> None:
    database.execute_for_each("INSERT INTO bookmarks VALUES (?, ?)", zip(repeat(game_id), steps))


def remove_game(database: Database, game_id: str) -> None:
    """Delete the game for good, with its steps and bookmarks."""
    database.execute("DELETE FROM games WHERE id = ?", game_id)


def start_text(start: Mapping[str, Any]) -> str:
    """Return a position's JSON as the column `start` holds it."""
    return json.dumps(start, separators=(",", ":"))


def _row_of(database: Database, game_id: str) -> dict[str, Any] | None:
    rows = database.rows_by_name(
        f"SELECT {', '.join(COLUMNS)}, variant, revision + 0 AS revision, recency,"
        f" {is_usable()} AS is_usable FROM games WHERE id = ?",
        game_id,
    )
    return rows[0] if rows else None


def _steps(
    database: Database, game_id: str, after: int = 0, most: int = -1
) -> tuple[list[str], list[int]]:
    """Read the steps' moves and times, as JSON, which is several times quicker than as rows."""
    [(steps, times)] = database.execute(
        "SELECT json_group_array(CAST(moves AS TEXT)),"
        " json_group_array(CASE typeof(elapsed_ms) WHEN 'integer' THEN elapsed_ms ELSE -1 END)"
        " FROM (SELECT * FROM steps WHERE game = ? AND number > ? ORDER BY number LIMIT ?)",
        *(game_id, after, most),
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
    values |= {"start": start}
    game = SavedGame(**values, steps=steps, step_ms=times, bookmarks=[step for (step,) in marks])
    usable = bool(row["is_usable"]) and row["variant"] == start.get("variant")
    return StoredGame(game, row["revision"], row["recency"], usable)
