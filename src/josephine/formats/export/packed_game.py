"""A saved game, compressed, so that all the games of a large file fit in memory."""

import marshal
import zlib

from josephine.formats.saved_game import FIELDS, GameSummary, SavedGame
from josephine.work import Work

_LARGE = 50_000  # bytes that are worth a slice of their own


class PackedGame:
    """`packing` makes one."""

    __slots__ = ("_content", "step_count", "summary")

    def __init__(self, game: SavedGame, content: bytes) -> None:
        self.summary = GameSummary(game.id, game.created_at, game.practice)
        self.step_count = len(game.steps)
        self._content = content

    def unpacking(self) -> Work[SavedGame]:
        content = zlib.decompress(self._content)
        if len(content) > _LARGE:
            yield 0.5
        game = SavedGame(**dict(zip(FIELDS, marshal.loads(content), strict=True)))
        if len(content) > _LARGE:
            yield 1
        return game


def packing(game: SavedGame) -> Work[PackedGame]:
    content = marshal.dumps([getattr(game, name) for name in FIELDS])
    packer, parts = zlib.compressobj(1), []
    for first in range(0, len(content), _LARGE):
        if first:
            yield first / len(content)
        parts.append(packer.compress(content[first : first + _LARGE]))
    return PackedGame(game, b"".join([*parts, packer.flush()]))
