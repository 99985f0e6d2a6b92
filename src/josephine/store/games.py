"""Finding games and saving their moves. Writers expect the caller to hold a transaction."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any

from josephine.formats.saved_game import ID_LENGTH, LISTS, GameHeader
from josephine.formats.steps import MOST_STEPS, GameTooLongError, step_text
from josephine.rules.dead_end import Status
from josephine.rules.game import Game, Step, replaying
from josephine.rules.position import Position
from josephine.rules.score import own_score, standing_of
from josephine.store.database import Database, StoreError
from josephine.store.rows import IS_SECOND_TRY, NEXT_RECENCY, is_usable
from josephine.store.saved_games import put_game, put_steps, reading_game, start_text, step_count
from josephine.work import Work, finish, part

LONG_GAME = 1000  # steps: one with more is replayed in slices


class DamagedGameError(StoreError):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord(GameHeader):
    """A game's header, with what play needs beside it."""

    variant: str
    revision: int
    undos: int
    lesson: int | None  # of the tutorial, or 0 in a puzzle. Such games count for nothing
    puzzle: str | None  # its id
    begun: bool  # the player has made a move in it
    second_try: bool


_NOT_WON = "won_at IS NULL"  # nothing after a win adds to it or takes from it
_RECORD_FIELDS = tuple(field.name for field in fields(GameRecord))
_COMPUTED = {"begun": "started_at IS NOT NULL", "second_try": IS_SECOND_TRY}
_RECORD_FLAGS = tuple(field.name for field in fields(GameRecord) if field.type is bool)
_RECORD_COLUMNS = ", ".join(_COMPUTED.get(name, name) for name in _RECORD_FIELDS)


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def create(
        self,
        start: Position,
        deal: int | str | None,
        level: str | None = None,
        daily: str | None = None,
        *,
        lesson: int | None = None,
        puzzle: str | None = None,
        game_id: str | None = None,
    ) -> GameRecord:
        """Save a new game. It is assisted from the start if the coach has seen these cards."""
        game_id = game_id or secrets.token_hex(ID_LENGTH // 2)
        if self.has_row(game_id):
            raise StoreError(f"there is a saved game {game_id} already")
        row = _new_row(game_id, start, deal, level, daily)
        lesson = 0 if puzzle else lesson
        row |= {"puzzle": puzzle}
        row |= {"lesson": lesson, "assisted": lesson is None and self.was_coached(start)}
        put_game(self._database, row | {name: [] for name in LISTS})
        return _record(
            self._execute(f"SELECT {_RECORD_COLUMNS} FROM games WHERE id = ?", game_id)[0]
        )

    def find(self, game_id: str) -> GameRecord | None:
        return self._most_recent("id = ?", game_id)

    def has_row(self, game_id: str) -> bool:
        """Tell whether the id is taken, even by a damaged game."""
        return bool(self._execute("SELECT 1 FROM games WHERE id = ?", game_id))

    def cursor_of(self, game_id: str) -> int:
        return int(self._execute("SELECT cursor FROM games WHERE id = ?", game_id)[0][0])

    def is_won(self, game_id: str) -> bool:
        return self._most_recent("id = ? AND won_at IS NOT NULL", game_id) is not None

    def latest(self) -> GameRecord | None:
        return self._most_recent("lesson IS NULL")

    def unfinished(self, variant: str, deal: int) -> GameRecord | None:
        return self._most_recent(
            "variant = ? AND deal = ? AND won_at IS NULL AND NOT practice", variant, str(deal)
        )

    def won(self, variant: str, deal: int, daily: str | None) -> GameRecord | None:
        """Find a counted win of that deal. Given a date, it must be a win of that day's daily."""
        return self._most_recent(
            "variant = ?1 AND deal = ?2 AND (?3 IS NULL OR daily = ?3)"
            " AND won_at IS NOT NULL AND NOT practice",
            *(variant, str(deal), daily),
        )

    def try_at(self, puzzle: str) -> GameRecord | None:
        return self._most_recent("puzzle = ?", puzzle)

    def unfinished_daily(self, date: str, level: str | None) -> GameRecord | None:
        return self._most_recent(
            "daily = ? AND level IS ? AND won_at IS NULL AND NOT practice", date, level
        )

    def untouched(self, old: GameRecord, start: Position) -> GameRecord | None:
        """Find a game that was dealt as `old` was, and has no steps yet."""
        return self._most_recent(
            "variant = ? AND deal IS ? AND daily IS ? AND start = ? AND lesson IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM steps WHERE game = id)",
            *(old.variant, old.deal, old.daily, stored_form(start)),
        )

    def times_dealt(self, variant: str) -> dict[str, int]:
        query = "SELECT deal, count(*) FROM games WHERE variant = ? GROUP BY deal"
        return dict(self._execute(query, variant))

    def was_coached(self, start: Position) -> bool:
        """Tell whether the coach has seen these cards."""
        # Games that were imported, or saved before format 3, have only their own mark.
        query = (
            "SELECT 1 FROM coached WHERE start = ?1 UNION ALL SELECT 1 FROM games"
            " WHERE variant = ?2 AND assisted AND start = ?1 LIMIT 1"
        )
        return bool(self._execute(query, stored_form(start), start.variant))

    def is_long(self, game_id: str) -> bool:
        return step_count(self._database, game_id) > LONG_GAME

    def replay(self, game_id: str) -> Game:
        return finish(self.replaying(game_id))

    def replaying(self, game_id: str) -> Work[Game]:
        """Return the game, played from its saved steps. Raises DamagedGameError."""
        stored = yield from part(reading_game(self._database, game_id), 0, 0.1)
        if stored is None:
            raise DamagedGameError(f"the saved game {game_id} is gone")
        saved = stored.game
        try:
            work = replaying(Position.from_dict(saved.start), saved.steps, saved.cursor)
            return (yield from part(work, 0.1, 1))
        except (ValueError, TypeError) as error:
            raise DamagedGameError(f"the saved game {game_id} is damaged: {error}") from error

    def step_time(self, game_id: str, number: int) -> int:
        query = "SELECT elapsed_ms FROM steps WHERE game = ? AND number = ?"
        return int(self._execute(query, game_id, number)[0][0])

    def put_step(self, game_id: str, number: int, step: Step, elapsed_ms: int) -> None:
        """Make this the game's last step, counting from 1."""
        if number > MOST_STEPS:
            raise GameTooLongError
        self._execute("DELETE FROM steps WHERE game = ? AND number >= ?", game_id, number)
        self._execute("DELETE FROM bookmarks WHERE game = ? AND step >= ?", game_id, number)
        self._execute(
            "INSERT INTO steps (game, number, moves, elapsed_ms) VALUES (?, ?, ?, ?)",
            *(game_id, number, step_text(step), elapsed_ms),
        )

    def put_first_steps(self, game_id: str, steps: Sequence[Step]) -> None:
        """Save the steps that a new game arrives with, at no time on the clock."""
        if len(steps) > MOST_STEPS:
            raise GameTooLongError
        put_steps(self._database, game_id, list(map(step_text, steps)), [0] * len(steps))

    def put_step_time(self, game_id: str, number: int, elapsed_ms: int) -> None:
        query = "UPDATE steps SET elapsed_ms = ? WHERE game = ? AND number = ?"
        self._execute(query, elapsed_ms, game_id, number)

    def put_state(self, record: GameRecord, game: Game, *, went_back: bool) -> None:
        """Save the cursor, revision and clock, and make it the game played last.

        A game is won when it first stands at its end, unless the coach took it there.
        """
        self._update(
            record.id,
            "cursor = ?, revision = ?, elapsed_ms = ?, watched_from = ?,"
            f" undos = undos + (? AND won_at IS NULL), recency = {NEXT_RECENCY}",
            *(game.cursor, record.revision, record.elapsed_ms, record.watched_from, went_back),
        )
        if game.position.is_won and record.watched_from is None:
            win = now(), record.elapsed_ms, game.cursor
            self._update(record.id, "won_at = ?, won_ms = ?, won_moves = ?", *win, only=_NOT_WON)

    def put_won_zone(self, game_id: str, minutes_east: int | None) -> None:
        """Save the player's time zone with a daily that they have just begun or won."""
        self._update(game_id, "won_zone = ?", minutes_east, only="daily IS NOT NULL")

    def put_result(self, record: GameRecord, game: Game, status: Status) -> None:
        """Save the standing and the score, and when a daily first comes to an end."""
        standing = standing_of(game, status, record.watched_from)
        self._update(
            record.id,
            "standing = ?1, score = ?2, best_score = max(best_score, ?2),"
            " ended_at = coalesce(ended_at, ?3)",
            standing,
            own_score(game, record.watched_from),
            now() if record.daily and standing != "unfinished" else None,
        )

    def put_time(self, game_id: str, elapsed_ms: int) -> None:
        self._update(game_id, "elapsed_ms = ?", elapsed_ms)

    def mark_started(self, game_id: str) -> None:
        """Note the player's first move, from which a game counts."""
        self._update(game_id, "started_at = ?", now(), only="started_at IS NULL AND lesson IS NULL")

    def mark_shown(self, game_id: str) -> None:
        """Mark a try at a puzzle as assisted, without marking other games of its cards."""
        self._update(game_id, "assisted = 1")

    def mark_practice(self, game_id: str) -> None:
        self._update(game_id, "practice = 1")

    def mark_restarted(self, game_id: str) -> None:
        self._update(game_id, "restarted = 1", only=_NOT_WON)

    def count_hint(self, game_id: str, position: Position) -> None:
        """Count a hint, unless the game has had one in that position."""
        change = "hints = hints + 1, hinted = hinted || ' ' || ?1"
        digest = derived_id(stored_form(position))
        self._update(game_id, change, digest, only=f"{_NOT_WON} AND NOT instr(hinted, ?1)")

    def mark_assisted(self, game_id: str) -> None:
        """Mark every game of these cards that is not won yet, and any that is dealt later."""
        start = "SELECT start FROM games WHERE id = ?"
        self._execute(f"INSERT OR IGNORE INTO coached {start}", game_id)
        self._execute(
            "UPDATE games SET assisted = 1"
            f" WHERE start = ({start}) AND {_NOT_WON} AND NOT assisted",
            game_id,
        )

    def make_latest(self, game_id: str) -> None:
        """Make it the game played last. If it already is, write nothing: the disk may be full."""
        self._update(game_id, f"recency = {NEXT_RECENCY}", only=f"recency + 1 < {NEXT_RECENCY}")

    def bookmarks(self, game_id: str) -> list[int]:
        query = "SELECT step FROM bookmarks WHERE game = ? ORDER BY step"
        return [step for (step,) in self._execute(query, game_id)]

    def put_bookmark(self, game_id: str, step: int, marked: bool) -> None:
        self._execute("DELETE FROM bookmarks WHERE game = ? AND step = ?", game_id, step)
        if marked:
            self._execute("INSERT INTO bookmarks VALUES (?, ?)", game_id, step)

    def forget_lessons(self) -> None:
        """Delete the tutorial's games, and the tries at puzzles."""
        self._execute("DELETE FROM games WHERE lesson IS NOT NULL")

    def _update(self, game_id: str, change: str, *values: object, only: str = "1") -> None:
        query = f"UPDATE games SET {change} WHERE id = ? AND {only}"
        self._execute(query, *values, game_id)

    def _most_recent(self, condition: str, *values: object) -> GameRecord | None:
        rows = self._execute(
            f"SELECT {_RECORD_COLUMNS} FROM games"
            f" WHERE {condition} AND {is_usable()} ORDER BY recency DESC LIMIT 1",
            *values,
        )
        return _record(rows[0]) if rows else None


def _record(row: list[Any]) -> GameRecord:
    values = dict(zip(_RECORD_FIELDS, row, strict=True))
    values |= {name: bool(values[name]) for name in _RECORD_FLAGS}
    return GameRecord(**values)


def _new_row(
    game_id: str, start: Position, deal: int | str | None, level: str | None, daily: str | None
) -> dict[str, Any]:
    """Return the columns of a game that has just been dealt."""
    return dict.fromkeys(("cursor", "revision", "elapsed_ms", "undos"), 0) | {
        "id": game_id,
        "variant": start.variant,
        "start": stored_form(start),
        "deal": None if deal is None else str(deal),
        "level": level,
        "daily": daily,
        "created_at": now(),
    }


def stored_form(start: Position) -> str:
    return start_text(start.to_dict())


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def derived_id(seed: str) -> str:
    """Derive an id from the text, so that the same request cannot make a game twice."""
    return hashlib.sha256(seed.encode()).hexdigest()[:ID_LENGTH]
