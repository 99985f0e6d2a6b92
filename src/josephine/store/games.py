"""Saved games. Writers expect the caller to hold a transaction."""

import json
import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from josephine.core.game import Game, Step
from josephine.core.position import Position
from josephine.store.database import Database, StoreError

_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


class DamagedGameError(StoreError):
    pass


@dataclass(frozen=True, slots=True)
class GameRecord:
    id: str
    variant: str
    deal: str | None
    revision: int
    elapsed_ms: int
    level: str | None  # of a deal that was dealt as a winnable one
    daily: str | None  # the date whose daily deal it is
    assisted: bool


class GameStore:
    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def create(
        self, start: Position, deal: int | None, level: str | None = None, daily: str | None = None
    ) -> GameRecord:
        record = GameRecord(
            id=secrets.token_hex(8),
            variant=start.variant,
            deal=None if deal is None else str(deal),
            revision=0,
            elapsed_ms=0,
            level=level,
            daily=daily,
            assisted=False,
        )
        self._execute(
            "INSERT INTO games (id, variant, deal, start, cursor, revision, elapsed_ms, undos,"
            " created_at, level, daily, recency)"
            f" VALUES (?, ?, ?, ?, 0, 0, 0, 0, ?, ?, ?, {_NEXT_RECENCY})",
            record.id,
            record.variant,
            record.deal,
            json.dumps(start.to_dict(), separators=(",", ":")),
            _now(),
            level,
            daily,
        )
        return record

    def find(self, game_id: str) -> GameRecord | None:
        return self._most_recent("id = ?", game_id)

    def latest(self) -> GameRecord | None:
        return self._most_recent("1")

    def unfinished(self, variant: str, deal: int) -> GameRecord | None:
        return self._most_recent("variant = ? AND deal = ? AND won_at IS NULL", variant, str(deal))

    def unfinished_daily(self, date: str) -> GameRecord | None:
        return self._most_recent("daily = ? AND won_at IS NULL", date)

    def times_dealt(self, variant: str) -> dict[str, int]:
        rows = self._execute(
            "SELECT deal, count(*) FROM games WHERE variant = ? GROUP BY deal", variant
        )
        return dict(rows.fetchall())

    def replay(self, game_id: str) -> Game:
        start, cursor = self._execute(
            "SELECT start, cursor FROM games WHERE id = ?", game_id
        ).fetchone()
        steps = self._execute("SELECT moves FROM steps WHERE game = ? ORDER BY number", game_id)
        try:
            position = Position.from_dict(json.loads(start))
            return Game(position, (moves for (moves,) in steps.fetchall()), cursor)
        except ValueError as error:
            raise DamagedGameError(f"the saved game {game_id} is damaged: {error}") from error

    def step_time(self, game_id: str, number: int) -> int:
        row = self._execute(
            "SELECT elapsed_ms FROM steps WHERE game = ? AND number = ?", game_id, number
        ).fetchone()
        return int(row[0])

    def put_step(self, game_id: str, number: int, step: Step, elapsed_ms: int) -> None:
        """Make this the game's last step, counting from 1."""
        self._execute("DELETE FROM steps WHERE game = ? AND number >= ?", game_id, number)
        self._execute(
            "INSERT INTO steps (game, number, moves, elapsed_ms) VALUES (?, ?, ?, ?)",
            game_id,
            number,
            " ".join(map(str, step)),
            elapsed_ms,
        )

    def put_state(self, record: GameRecord, game: Game, *, went_back: bool) -> None:
        """Undos and the time of the win are kept because the steps cannot tell them later."""
        self._execute(
            "UPDATE games SET cursor = ?, revision = ?, elapsed_ms = ?, undos = undos + ?,"
            f" won_at = coalesce(won_at, ?), recency = {_NEXT_RECENCY} WHERE id = ?",
            game.cursor,
            record.revision,
            record.elapsed_ms,
            went_back,
            _now() if game.position.is_won else None,
            record.id,
        )

    def put_time(self, game_id: str, elapsed_ms: int) -> None:
        self._execute("UPDATE games SET elapsed_ms = ? WHERE id = ?", elapsed_ms, game_id)

    def count_hint(self, game_id: str) -> None:
        self._execute("UPDATE games SET hints = hints + 1 WHERE id = ?", game_id)

    def mark_assisted(self, game_id: str) -> None:
        """Help that comes after the win takes nothing from it."""
        self._execute("UPDATE games SET assisted = 1 WHERE id = ? AND won_at IS NULL", game_id)

    def make_latest(self, game_id: str) -> None:
        self._execute(f"UPDATE games SET recency = {_NEXT_RECENCY} WHERE id = ?", game_id)

    def _most_recent(self, condition: str, *values: object) -> GameRecord | None:
        row = self._execute(
            "SELECT id, variant, deal, revision, elapsed_ms, level, daily, assisted FROM games"
            f" WHERE {condition} ORDER BY recency DESC LIMIT 1",
            *values,
        ).fetchone()
        return replace(GameRecord(*row), assisted=bool(row[-1])) if row else None


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
