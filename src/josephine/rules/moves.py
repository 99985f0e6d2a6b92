"""Moves and their notation. A pile is "s", "w", "f" or a column's number from "1"."""

import re
import reprlib
from dataclasses import dataclass
from functools import lru_cache

from josephine.rules.errors import NotationError

STOCK, WASTE, FOUNDATION = "s", "w", "f"
_REDEAL_LETTER = "r"

PILE_PATTERN = "[swf]|[1-9][0-9]?"
_PILE = re.compile(PILE_PATTERN)
_NOTATION = re.compile(f"({PILE_PATTERN})-({PILE_PATTERN})(?:x([1-9][0-9]{{0,2}}))?")


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards from one pile to another. `str(move)` is its notation."""

    source: str
    target: str
    count: int = 1

    def __post_init__(self) -> None:
        for pile in (self.source, self.target):
            if not isinstance(pile, str) or not _PILE.fullmatch(pile):
                raise NotationError(f"{pile!r} is not a pile: use 's', 'w', 'f' or '1', '2', ...")
        if type(self.count) is not int or self.count < 1:
            raise NotationError(f"a move takes one card or more, not {self.count!r}")

    @classmethod
    def parse(cls, text: str) -> "Move":
        move = _parsed(text.strip().lower()[:20]) if isinstance(text, str) else None
        if move is None:
            raise NotationError(
                f"{reprlib.repr(text)} is not a move: write it like s, w-f, w-3, 3-5 or 3-5x4"
            )
        return move

    @property
    def turns_stock(self) -> bool:
        """Tell whether this is a draw or the redeal."""
        return self.source == STOCK

    def __str__(self) -> str:
        if self == DRAW:
            return STOCK
        if self == REDEAL:
            return _REDEAL_LETTER
        return f"{self.source}-{self.target}" + (f"x{self.count}" if self.count > 1 else "")


DRAW = Move(STOCK, WASTE)
# Like a draw, it is a tap on the stock, and plays no card: the waste becomes the stock again.
REDEAL = Move(STOCK, STOCK)


@lru_cache(maxsize=4096)
def _parsed(written: str) -> Move | None:
    if written == STOCK:
        return DRAW
    if written == _REDEAL_LETTER:
        return REDEAL
    match = _NOTATION.fullmatch(written)
    return Move(match[1], match[2], int(match[3] or 1)) if match else None


def column_name(index: int) -> str:
    return str(index + 1)


def column_index(pile: str) -> int:
    return int(pile) - 1
