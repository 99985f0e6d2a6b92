"""A saved game, compressed, so that all the games of a large file fit in memory."""

import marshal
import zlib

from josephine.formats.saved_game import FIELDS, GameSummary, SavedGame


class PackedGame:
    __slots__ = ("_content", "summary")

    def __init__(self, game: SavedGame) -> None:
        self.summary = GameSummary(game.id, game.created_at, game.practice)
        self._content = zlib.compress(marshal.dumps([getattr(game, name) for name in FIELDS]), 1)

    def unpack(self) -> SavedGame:
        values = marshal.loads(zlib.decompress(self._content))
        return SavedGame(**dict(zip(FIELDS, values, strict=True)))
