"""The variants, as data."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from josephine.core.cards import Card, is_red, rank_of, suit_of
from josephine.core.errors import VariantError


class Build(Enum):
    """Which suits a column takes on its last card."""

    SAME_SUIT = auto()
    OTHER_COLOUR = auto()
    OTHER_SUIT = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    columns: int
    depth: int = 4
    decks: int = 2
    build: Build = Build.SAME_SUIT
    runs_move: bool = False
    face_down: int = 0

    def suits_build(self, suit: str, onto: str) -> bool:
        if self.build is Build.SAME_SUIT:
            return suit == onto
        if self.build is Build.OTHER_COLOUR:
            return is_red(suit) != is_red(onto)
        return suit != onto

    def builds(self, card: Card, onto: Card) -> bool:
        return rank_of(card) + 1 == rank_of(onto) and self.suits_build(suit_of(card), suit_of(onto))

    def first_break(self, cards: Sequence[Card]) -> Card | None:
        """The first card that is not built on the one before it."""
        for index in range(1, len(cards)):
            if not self.builds(cards[index], cards[index - 1]):
                return cards[index]
        return None


DEFAULT_VARIANT = "josephine"

VARIANTS = {
    "josephine": Rules(columns=8, runs_move=True),
    "josephine-classic": Rules(columns=10, runs_move=True),
    "forty-thieves-8": Rules(columns=8),
    "forty-thieves": Rules(columns=10),
    "sixty-thieves": Rules(columns=12, depth=5, decks=3),
    "maria": Rules(columns=9, build=Build.OTHER_COLOUR),
    "indian": Rules(columns=10, depth=3, build=Build.OTHER_SUIT, face_down=1),
}


def rules_for(variant: object) -> Rules:
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise VariantError(
            f"unknown variant {reprlib.repr(variant)}; the variants are {', '.join(VARIANTS)}"
        )
    return VARIANTS[variant]
