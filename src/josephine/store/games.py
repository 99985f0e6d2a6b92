"""Saved games. Writers expect the caller to hold a transaction."""

import hashlib
import json
import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from josephine.formats.steps import MOST_STEPS, GameTooLongError, step_text
from josephine.rules.dead_end import Status
from josephine.rules.game import Game, Step, replaying
from josephine.rules.position import Position
from josephine.rules.score import own_score, standing_of
from josephine.rules.variants import VARIANTS
from josephine.store.database import Database, StoreError
from josephine.work import Work, finish

ROWS_A_SLICE = 1000
LONG_GAME = 1000  # steps: one with more is saved and replayed in slices
NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
# A row that fails this is damaged. It is passed over, so that it costs that game alone.
IS_SOUND = f"""(
    id NOT GLOB '*[^0-9a-f]*'
    AND variant IN ({", ".join(map(repr, VARIANTS))})
    AND coalesce(deal, '') NOT GLOB '*[^0-9]*'
    AND coalesce(level, 'easy') IN ('easy', 'medium', 'hard')
    AND date(daily) IS daily
    AND datetime(coalesce(started_at, created_at)) IS NOT NULL
    AND (won_at IS NULL OR datetime(won_at) IS NOT NULL)
    AND typeof(cursor) = 'integer' AND typeof(elapsed_ms) = 'integer'
    AND typeof(coalesce(watched_from, 0)) = 'integer' AND typeof(coalesce(score, 0)) = 'integer'
    AND typeof(coalesce(won_ms, 0)) = 'integer' AND typeof(coalesce(won_moves, 0)) = 'integer'
)"""


class DamagedGameError(StoreError):
    pass


@dataclass(frozen=True, slots=True)
class GameRecord:
    id: str
    variant: str
    deal: str | None
    revision: int
    elapsed_ms: int
    level: str | None  # of a deal that was dealt as a winnable one; the hard daily has none
    daily: str | None  # the date whose daily deal it is
    lesson: int | None  # of the tutorial, whose games count for nothing
    assisted: bool
    practice: bool  # it is no part of the statistics
    begun: bool = False  # the player has made a move in it
    won_ms: int | None = None
    watched_from: int | None = None  # the solver played every step after this many


class GameStore:
    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def create(
        self,
        start: Position,
        deal: int | str | None,
        level: str | None = None,
        daily: str | None = None,
        *,
        lesson: int | None = None,
        game_id: str | None = None,
    ) -> GameRecord:
        """Save a new game. It is assisted from the start if the coach has seen these cards."""
        game_id, number = game_id or secrets.token_hex(8), None if deal is None else str(deal)
        assisted = lesson is None and self._was_coached(start)
        self._execute(
            "INSERT INTO games (id, variant, deal, start, cursor, revision, elapsed_ms, undos,"
            " created_at, level, daily, lesson, assisted, recency)"
            f" VALUES (?, ?, ?, ?, 0, 0, 0, 0, ?, ?, ?, ?, ?, {NEXT_RECENCY})",
            *(game_id, start.variant, number, stored_form(start), now()),
            *(level, daily, lesson, assisted),
        )
        return GameRecord(
            game_id, start.variant, number, 0, 0, level, daily, lesson, assisted, practice=False
        )

    def find(self, game_id: str) -> GameRecord | None:
        return self._most_recent("id = ?", game_id)

    def has_row(self, game_id: str) -> bool:
        """Whether the id is taken, even by a damaged game."""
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

    def unfinished_daily(self, date: str, level: str | None) -> GameRecord | None:
        return self._most_recent(
            "daily = ? AND level IS ? AND won_at IS NULL AND NOT practice", date, level
        )

    def untouched(self, old: GameRecord, start: Position) -> GameRecord | None:
        """A game that was dealt as `old` was, and has no steps yet."""
        return self._most_recent(
            "variant = ? AND deal IS ? AND daily IS ? AND start = ? AND lesson IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM steps WHERE game = id)",
            *(old.variant, old.deal, old.daily, stored_form(start)),
        )

    def times_dealt(self, variant: str) -> dict[str, int]:
        query = "SELECT deal, count(*) FROM games WHERE variant = ? GROUP BY deal"
        return dict(self._execute(query, variant))

    def is_long(self, game_id: str) -> bool:
        query = "SELECT 1 FROM steps WHERE game = ? AND number > ? LIMIT 1"
        return bool(self._execute(query, game_id, LONG_GAME))

    def replay(self, game_id: str) -> Game:
        return finish(self.replaying(game_id))

    def replaying(self, game_id: str) -> Work[Game]:
        [(start, cursor)] = self._execute("SELECT start, cursor FROM games WHERE id = ?", game_id)
        steps = self._execute("SELECT moves FROM steps WHERE game = ? ORDER BY number", game_id)
        try:
            position = Position.from_dict(json.loads(start))
            return (yield from replaying(position, [moves for (moves,) in steps], cursor))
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

    def put_step_time(self, game_id: str, number: int, elapsed_ms: int) -> None:
        query = "UPDATE steps SET elapsed_ms = ? WHERE game = ? AND number = ?"
        self._execute(query, elapsed_ms, game_id, number)

    def put_state(self, record: GameRecord, game: Game, *, went_back: bool) -> None:
        """A game is won when it first stands at its end, unless the solver took it there."""
        watched_from = record.watched_from
        self._execute(
            "UPDATE games SET cursor = ?, revision = ?, elapsed_ms = ?, watched_from = ?,"
            f" recency = {NEXT_RECENCY} WHERE id = ?",
            *(game.cursor, record.revision, record.elapsed_ms, watched_from, record.id),
        )
        if went_back:
            self._until_won(record.id, "undos = undos + 1")
        if game.position.is_won and watched_from is None:
            win = now(), record.elapsed_ms, game.cursor
            self._until_won(record.id, "won_at = ?, won_ms = ?, won_moves = ?", *win)

    def put_result(self, record: GameRecord, game: Game, status: Status) -> None:
        self._execute(
            "UPDATE games SET standing = ?1, score = ?2, best_score = max(best_score, ?2)"
            " WHERE id = ?3",
            standing_of(game, status, record.watched_from),
            own_score(game, record.watched_from),
            record.id,
        )

    def put_time(self, game_id: str, elapsed_ms: int) -> None:
        self._execute("UPDATE games SET elapsed_ms = ? WHERE id = ?", elapsed_ms, game_id)

    def mark_started(self, game_id: str) -> None:
        """A game counts from the player's first move."""
        self._execute(
            "UPDATE games SET started_at = ?"
            " WHERE id = ? AND started_at IS NULL AND lesson IS NULL",
            *(now(), game_id),
        )

    def mark_practice(self, game_id: str) -> None:
        self._execute("UPDATE games SET practice = 1 WHERE id = ?", game_id)

    def count_hints(self, game_id: str, count: int) -> None:
        self._until_won(game_id, "hints = hints + ?", count)

    def mark_assisted(self, game_id: str) -> None:
        """Mark every game of these cards that is not won yet, and any that is dealt later."""
        start = "SELECT start FROM games WHERE id = ?"
        self._execute(f"INSERT OR IGNORE INTO coached {start}", game_id)
        self._execute(
            "UPDATE games SET assisted = 1"
            f" WHERE start = ({start}) AND won_at IS NULL AND NOT assisted",
            game_id,
        )

    def make_latest(self, game_id: str) -> None:
        """Writes nothing if it is already, so that it opens even on a full disk."""
        self._execute(
            f"UPDATE games SET recency = {NEXT_RECENCY}"
            f" WHERE id = ? AND recency + 1 < {NEXT_RECENCY}",
            game_id,
        )

    def bookmarks(self, game_id: str) -> list[int]:
        rows = self._execute("SELECT step FROM bookmarks WHERE game = ? ORDER BY step", game_id)
        return [step for (step,) in rows]

    def put_bookmark(self, game_id: str, step: int, marked: bool) -> None:
        self._execute("DELETE FROM bookmarks WHERE game = ? AND step = ?", game_id, step)
        if marked:
            self._execute("INSERT INTO bookmarks VALUES (?, ?)", game_id, step)

    def forget_lessons(self) -> None:
        self._execute("DELETE FROM games WHERE lesson IS NOT NULL")

    def _was_coached(self, start: Position) -> bool:
        """Games that were imported, or saved before format 3, have only their own mark."""
        query = (
            "SELECT 1 FROM coached WHERE start = ? UNION ALL"
            " SELECT 1 FROM games WHERE variant = ? AND assisted AND start = ? LIMIT 1"
        )
        return bool(self._execute(query, stored_form(start), start.variant, stored_form(start)))

    def _until_won(self, game_id: str, change: str, *values: object) -> None:
        """Nothing that comes after a win adds to it or takes from it."""
        self._execute(
            f"UPDATE games SET {change} WHERE id = ? AND won_at IS NULL", *values, game_id
        )

    def _most_recent(self, condition: str, *values: object) -> GameRecord | None:
        rows = self._execute(
            "SELECT id, variant, deal, revision, elapsed_ms, level, daily, lesson, assisted,"
            " practice, started_at IS NOT NULL, won_ms, watched_from FROM games"
            f" WHERE {condition} AND {IS_SOUND} ORDER BY recency DESC LIMIT 1",
            *values,
        )
        if not rows:
            return None
        record = GameRecord(*rows[0])
        return replace(
            record,
            assisted=bool(record.assisted),
            practice=bool(record.practice),
            begun=bool(record.begun),
        )


def stored_form(start: Position) -> str:
    return json.dumps(start.to_dict(), separators=(",", ":"))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def derived_id(likeness: str) -> str:
    """An id that is the same each time, so that the same game is not made twice."""
    return hashlib.sha256(likeness.encode()).hexdigest()[:16]
