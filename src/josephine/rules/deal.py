"""Numbered deals. The numbers are PySolFC's, and a number's cards must never change."""

import random
import re
import reprlib
from collections.abc import Callable

from josephine.rules.cards import ACE, RANKS, SUITS, Card, rank_of
from josephine.rules.errors import DealNumberError, MsDealError
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT, rules_for

LAST_DEAL = 10**20 - 1
_LAST_RANDOM_DEAL = 999_999  # short enough to read out to a friend
_FIRST_MERSENNE_DEAL = 32000
UNSHUFFLED = [rank + suit for suit in "CSHD" for rank in RANKS]
_COPIED_NUMBER = re.compile(
    r"(?:(?:deal|game|расклад|игра):?\s*+)?(?:(?:[#№]|no\.?)\s*+)?(?P<ms>ms\s?)?"
    r"(?P<digits>[0-9]{1,40}|[0-9]{1,3}(?P<mark>[\s,.'’])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,12})",
    re.IGNORECASE,
)


def deal(number: int | str, variant: str = DEFAULT_VARIANT) -> Position:
    """Return the starting position of a deal, numbered from 1 to 10**20 - 1."""
    rules = rules_for(variant)
    cards = _shuffled(UNSHUFFLED * rules.decks, deal_number(number))[::-1]
    if rules.aces_home:
        cards = [card for card in cards if rank_of(card) != ACE]
    on_table = rules.columns * rules.depth
    return Position(
        variant=variant,
        columns=tuple(tuple(cards[i : on_table : rules.columns]) for i in range(rules.columns)),
        stock=tuple(cards[on_table:]),
        waste=(),
        foundations=((rules.first_height,) * rules.decks,) * len(SUITS),
        hidden=(rules.face_down,) * rules.columns,
        redeals=rules.redeals,
    )


def deal_number(given: object) -> int:
    """Read a deal number from an integer, or from text as people copy it, such as "# 12,345"."""
    number = given
    if isinstance(given, str) and (copied := _COPIED_NUMBER.fullmatch(given.strip())):
        number = int(re.sub("[^0-9]", "", copied["digits"]))
        # PySolFC shuffles every "ms" deal with the generator that it otherwise keeps for low ones.
        if copied["ms"] and number >= _FIRST_MERSENNE_DEAL:
            raise MsDealError(
                f"ms{number} is not deal {number}: from ms{_FIRST_MERSENNE_DEAL} up, PySolFC"
                " shuffles its ms deals in another way, and Josephine does not have them"
            )
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise DealNumberError(
            f"a deal number is a whole number from 1 to {LAST_DEAL}, not {reprlib.repr(given)}"
        )
    return number


def looks_like_deal_number(text: str) -> bool:
    return _COPIED_NUMBER.fullmatch(text.strip()) is not None


def random_deal_number() -> int:
    return random.randint(1, _LAST_RANDOM_DEAL)


def _shuffled(cards: list[Card], number: int) -> list[Card]:
    below = _congruential(number) if number < _FIRST_MERSENNE_DEAL else _mersenne(number)
    for last in range(len(cards) - 1, 0, -1):
        other = below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def _congruential(seed: int) -> Callable[[int], int]:
    def below(limit: int) -> int:
        nonlocal seed
        seed = (214013 * seed + 2531011) % 2**31
        return (seed >> 16) % limit

    return below


def _mersenne(seed: int) -> Callable[[int], int]:
    # random() is the one method whose sequence Python promises to keep.
    generator = random.Random(seed)
    return lambda limit: int(generator.random() * limit)
