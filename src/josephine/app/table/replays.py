"""The last few saved games, replayed and kept in memory."""

from josephine.rules.game import Game
from josephine.store.games import DamagedGameError, GameRecord, GameStore
from josephine.work import Work

_GAMES_KEPT = 4


class NotReplayedError(Exception):
    """The game is too long to replay at once. Run `Replays.loading`, and ask again."""

    def __init__(self, game_id: str) -> None:
        super().__init__(f"the game {game_id} has not been replayed yet")
        self.game_id = game_id


class Replays:
    def __init__(self, games: GameStore) -> None:
        self._games = games
        # By id: a revision, and the game as it was then, or why it could not be replayed.
        self._kept: dict[str, tuple[int, Game | DamagedGameError]] = {}

    def game_of(self, record: GameRecord) -> Game:
        """Return the record's game, to be copied before any change.

        Raises NotReplayedError or DamagedGameError.
        """
        revision, game = self._kept.get(record.id, (None, None))
        if game is None or revision != record.revision:
            if self._games.is_long(record.id):
                raise NotReplayedError(record.id)
            game = self._games.replay(record.id)
            self.keep(record, game)
        if isinstance(game, DamagedGameError):
            raise game
        return game

    def loading(self, game_id: str) -> Work[None]:
        if record := self._games.find(game_id):
            try:
                self.keep(record, (yield from self._games.replaying(game_id)))
            except DamagedGameError as error:
                self.keep(record, error)

    def is_current(self, game_id: str, revision: int) -> bool:
        """Return False if another revision of the game has been seen since."""
        return self._kept.get(game_id, (revision,))[0] == revision

    def keep(self, record: GameRecord, game: Game | DamagedGameError) -> None:
        self.forget(record.id)
        self._kept[record.id] = record.revision, game
        if len(self._kept) > _GAMES_KEPT:
            self.forget(next(iter(self._kept)))

    def forget(self, game_id: str) -> None:
        self._kept.pop(game_id, None)
