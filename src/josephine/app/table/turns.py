"""Finding the game that a request names, and checking that the caller has not fallen behind."""

from dataclasses import dataclass

from josephine.app.table.replays import Replays
from josephine.app.table.snapshot import Snapshot, Snapshots
from josephine.rules.game import Game
from josephine.store.games import GameRecord, GameStore


class UnknownGameError(LookupError):
    def __init__(self, game_id: str) -> None:
        super().__init__(f"there is no saved game {game_id!r}")


class StaleError(Exception):
    """The game has moved on since the caller last saw it."""

    def __init__(self, current: Snapshot) -> None:
        super().__init__("the game has changed since that revision")
        self.current = current


@dataclass(frozen=True, slots=True)
class Turn:
    """The game as the caller last saw it, and the caller's clock and time zone."""

    game_id: str
    revision: int
    elapsed_ms: int
    minutes_east: int | None = None


class Turns:
    def __init__(self, games: GameStore, replays: Replays, snapshots: Snapshots) -> None:
        self._games, self._replays, self._snapshots = games, replays, snapshots

    def record_of(self, game_id: str) -> GameRecord:
        record = self._games.find(game_id)
        if record is None:
            raise UnknownGameError(game_id)
        return record

    def load(self, turn: Turn) -> tuple[GameRecord, Game]:
        """Return the turn's game, to be copied before any change. Raises StaleError."""
        record = self.record_of(turn.game_id)
        if record.revision != turn.revision:
            raise StaleError(self._snapshots.of(record))
        return record, self._replays.game_of(record)
