"""Sets and multisets of cards, as bits.

A card is `16 * suit + rank`, and a set of cards is a mask, so `<< 1` means one rank up. A card's
parent is the next rank up in its suit, and its child the next rank down. A bag is three masks:
the cards that it holds at least once, at least twice, and three times.
"""

from typing import TypeAlias

from josephine.solver.kernel.jit import count_bits, jit
from josephine.solver.kernel.records import Ints

Bag: TypeAlias = tuple[int, int, int]

SUIT = 0xFFFF
RANK_0 = 0x0001_0001_0001_0001
ACES, KINGS, RANK_14 = RANK_0 << 1, RANK_0 << 13, RANK_0 << 14
CARDS = RANK_14 - ACES
LOW_CARDS = RANK_0 * 0b11110  # ace to four
EMPTY: Bag = (0, 0, 0)


@jit
def read(field: Ints) -> Bag:
    return field[0], field[1], field[2]


@jit
def write(field: Ints, bag: Bag) -> None:
    field[0], field[1], field[2] = bag


@jit
def holds(mask: int, card: int) -> bool:
    """Tell whether the mask has that bit, which stands for a card, a column or a slot."""
    return (mask >> card) & 1 != 0


@jit
def plus(bag: Bag, card: int) -> Bag:
    """Return the bag with one more copy of the card."""
    bit = 1 << card
    return bag[0] | bit, bag[1] | (bag[0] & bit), bag[2] | (bag[1] & bit)


@jit
def put(field: Ints, card: int) -> None:
    """Add a copy of the card to the bag in this field."""
    write(field, plus(read(field), card))


@jit
def take(field: Ints, card: int) -> None:
    """Remove a copy of the card from the bag in this field."""
    others = ~(1 << card)
    field[0] &= others | field[1]
    field[1] &= others | field[2]
    field[2] &= others


@jit
def join(a: Bag, b: Bag) -> Bag:
    """Return a bag with the cards of both."""
    return a[0] | b[0], a[1] | b[1] | (a[0] & b[0]), a[2] | b[2] | (a[0] & b[1]) | (a[1] & b[0])


@jit
def common(bag: Bag, mask: int) -> int:
    """Count the bag's cards that are in the mask, with every copy."""
    return count_bits(bag[0] & mask) + count_bits(bag[1] & mask) + count_bits(bag[2] & mask)


@jit
def surplus(a: Bag, b: Bag) -> Bag:
    """Return three masks that together have a card once for each copy that `a` has beyond `b`."""
    return a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2]


@jit
def outnumbering(a: Bag, b: Bag) -> int:
    """Return the cards of which `a` has more copies than `b`."""
    more = surplus(a, b)
    return (more[0] | more[1] | more[2]) & CARDS


@jit
def parents(bag: Bag) -> Bag:
    return bag[0] << 1, bag[1] << 1, bag[2] << 1


@jit
def children(bag: Bag) -> Bag:
    return bag[0] >> 1, bag[1] >> 1, bag[2] >> 1


@jit
def next_up(bag: Bag) -> int:
    """Return the cards that the bag has fewer of than of the rank below.

    For the bag of cards at home, those are the cards that a foundation would take.
    """
    return outnumbering(parents(bag), bag)
