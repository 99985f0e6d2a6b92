"""A list of saved games that is kept compressed in memory."""

import pickle
import zlib
from collections.abc import Iterable, Iterator

from josephine.store.saved_games import SavedGame


class PackedGames:
    """A game is unpacked anew each time that it is asked for: to change one, assign it."""

    def __init__(self, games: Iterable[SavedGame] = ()) -> None:
        self._packed = [_packed(game) for game in games]

    def append(self, game: SavedGame) -> None:
        self._packed.append(_packed(game))

    def __getitem__(self, index: int) -> SavedGame:
        game: SavedGame = pickle.loads(zlib.decompress(self._packed[index]))
        return game

    def __setitem__(self, index: int, game: SavedGame) -> None:
        self._packed[index] = _packed(game)

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[SavedGame]:
        return (self[index] for index in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedGames | list) and list(self) == list(other)


def _packed(game: SavedGame) -> bytes:
    return zlib.compress(pickle.dumps(game), 1)
