"""A card is its two-letter name, such as "TD". Twins from different decks are equal."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_VALUES = {letter: value for value, letter in enumerate(RANKS, start=ACE)}


def rank_of(card: Card) -> int:
    return _RANK_VALUES[card[0]]


def suit_of(card: Card) -> str:
    return card[1]


def make_card(rank: int, suit: str) -> Card:
    return RANKS[rank - 1] + suit


def foundation_cards(suit: str, height: int) -> list[Card]:
    return [make_card(rank, suit) for rank in range(ACE, height + 1)]


def is_red(suit: str) -> bool:
    return suit in "DH"
