"""The variants, as data."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from josephine.rules.cards import ACE, DECK, SUITS, Card, is_red, rank_of, suit_of
from josephine.rules.errors import VariantError


class Build(Enum):
    """Which suits a column takes on its last card."""

    SAME_SUIT = auto()
    OTHER_COLOUR = auto()
    OTHER_SUIT = auto()


@dataclass(frozen=True, slots=True)
class Variant:
    """All that defines a game of the family. An entry in `VARIANTS` makes it playable."""

    # What a layout may call it. The page shows the first, unless its messages give a name.
    names: tuple[str, ...] = field(compare=False)
    columns: int
    depth: int = 4  # cards dealt to each column
    decks: int = 2
    build: Build = Build.SAME_SUIT
    runs_move: bool = False
    face_down: int = 0  # of each column's dealt cards
    aces_home: bool = False  # they start on the foundations, and are not dealt
    redeals: int = 0  # times that the waste may be turned over to make a new stock

    @property
    def first_height(self) -> int:
        """Count the cards that a deal puts on each foundation."""
        return ACE if self.aces_home else 0

    @property
    def stock_size(self) -> int:
        """Count the cards that a deal leaves in the stock."""
        pack = len(DECK) - len(SUITS) * self.first_height
        return self.decks * pack - self.columns * self.depth

    def suits_build(self, suit: str, onto: str) -> bool:
        if self.build is Build.SAME_SUIT:
            return suit == onto
        if self.build is Build.OTHER_COLOUR:
            return is_red(suit) != is_red(onto)
        return suit != onto

    def builds(self, card: Card, onto: Card) -> bool:
        return rank_of(card) + 1 == rank_of(onto) and self.suits_build(suit_of(card), suit_of(onto))

    def first_break(self, cards: Sequence[Card]) -> Card | None:
        """Return the first card that is not built on the one before it."""
        for index in range(1, len(cards)):
            if not self.builds(cards[index], cards[index - 1]):
                return cards[index]
        return None


DEFAULT_VARIANT = "josephine"

VARIANTS = {
    "josephine": Variant(("Josephine", "Жозефина"), columns=8, runs_move=True),
    "josephine-classic": Variant(
        ("Josephine, ten columns", "Жозефина, 10 рядов"), columns=10, runs_move=True
    ),
    "forty-thieves-8": Variant(
        ("Forty Thieves, eight columns", "Сорок разбойников, 8 рядов"), columns=8
    ),
    "forty-thieves": Variant(
        ("Forty Thieves, ten columns", "Сорок разбойников, 10 рядов"), columns=10
    ),
    "sixty-thieves": Variant(
        ("Sixty Thieves", "Шестьдесят разбойников"), columns=12, depth=5, decks=3
    ),
    "maria": Variant(("Maria", "Мария"), columns=9, build=Build.OTHER_COLOUR),
    "indian": Variant(
        ("Indian", "Индийский"),
        columns=10,
        depth=3,
        build=Build.OTHER_SUIT,
        face_down=1,
    ),
    "forty-and-eight": Variant(("Forty and Eight", "Сорок и восемь"), columns=8, redeals=1),
    "lucas": Variant(("Lucas", "Лукас"), columns=13, depth=3, aces_home=True),
    "limited": Variant(("Limited", "Ограниченный"), columns=12, depth=3),
    "emperor": Variant(("Emperor", "Император"), columns=10, build=Build.OTHER_COLOUR, face_down=3),
}


def rules_for(variant: object) -> Variant:
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise VariantError(
            f"unknown variant {reprlib.repr(variant)}; the variants are {', '.join(VARIANTS)}"
        )
    return VARIANTS[variant]
