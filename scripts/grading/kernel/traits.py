"""Counts that say roughly how kind a deck is. They read every card, so no player may use them."""

from josephine.solver.kernel.board.bags import (
    ACES,
    CARDS,
    RANK_0,
    Bag,
    common,
    holds,
    next_up,
    outnumbering,
    parents,
    plus,
    surplus,
)
from josephine.solver.kernel.jit import count_bits, jit
from josephine.solver.kernel.players.records import Rules
from josephine.solver.kernel.records import Array, Ints, Rows

_PARTS = 6  # of the stock
_OF_A_PART, _OF_THE_COLUMNS = 6, 12
TRAITS = _PARTS * _OF_A_PART + _OF_THE_COLUMNS


@jit
def _from_the_ace(cards: int) -> int:
    """Return each suit's cards from rank 0 up to the first that is missing."""
    cards |= RANK_0
    return cards & ~(cards + RANK_0)


@jit
def _measure_columns(rules: Rules, deck: Ints, traits: Array[float]) -> Bag:
    """Write the columns' traits, and return their cards."""
    aces = ACES * rules.aces_home
    present, ends, next_to_ends = (aces, aces * (rules.decks > 1), aces * (rules.decks > 2)), 0, 0
    built = blocked = falling = low_depth = high_height = base_ranks = end_ranks = kings = 0
    for column in range(rules.columns):
        beneath, previous = 0, 0
        for row in range(rules.depth):
            card = deck[row * rules.columns + column] + 0
            rank = card & 15
            built += holds(rules.takes[previous], card)
            blocked += beneath & (1 << card) - (1 << (card & 48)) != 0
            falling += rank < previous & 15
            low_depth += max(5 - rank, 0) * (rules.depth - 1 - row)
            high_height += rank * row
            kings += (rank == 13) & (row > 0)
            beneath, previous, present = beneath | 1 << card, card, plus(present, card)
        base_ranks += deck[column] & 15
        end_ranks += previous & 15
        ends |= 1 << previous
        next_to_ends |= 1 << deck[(rules.depth - 2) * rules.columns + column] + 0
    # Cards with a place to go, and columns that could so be dug from their ends.
    places = _from_the_ace(present[0]) & CARDS
    for column in range(rules.columns):
        places |= rules.takes[deck[(rules.depth - 1) * rules.columns + column]]
    dug = emptied = 0
    for column in range(rules.columns):
        is_open = 1
        for row in range(rules.depth - 1, -1, -1):
            is_open &= places >> deck[row * rules.columns + column] + 0
            dug += is_open
        emptied += is_open
    counts = (
        *(built, blocked, falling, low_depth, high_height, base_ranks, end_ranks, kings),
        *(dug, emptied, count_bits(ends & places), count_bits(next_to_ends & places)),
    )
    for index in range(_OF_THE_COLUMNS):
        traits[index] = counts[index]
    return present


@jit
def _measure_stock(rules: Rules, deck: Ints, present: Bag, traits: Array[float]) -> None:
    """Write the traits of each part of the stock.

    They are counted as if every card drawn so far were in play, and went home as soon as it could.
    """
    dealt = rules.columns * rules.depth
    stock, third = len(deck) - dealt, RANK_0 * (rules.decks - 2)
    for part in range(_PARTS):
        home = ends = crowding = to_home = to_parent = ranks = 0
        for index in range(stock * part // _PARTS, stock * (part + 1) // _PARTS):
            card = deck[dealt + index] + 0
            up = _from_the_ace(present[0]), _from_the_ace(present[1]), _from_the_ace(present[2])
            floored = present[0] | RANK_0, present[1] | RANK_0, present[2] | third
            rises = common(surplus(present, parents(floored)), CARDS)
            home += common(up, CARDS)
            ends += rises
            crowding += max(rises - rules.columns - 4, 0) ** 2
            to_home += holds(next_up((up[0], up[1], up[2] * (rules.decks - 2))), card)
            to_parent += holds(outnumbering(present, parents(present)) >> 1, card)
            ranks += card & 15
            present = plus(present, card)
        counts = (home, ends, crowding, to_home, to_parent, ranks)
        for index in range(_OF_A_PART):
            traits[_OF_THE_COLUMNS + part * _OF_A_PART + index] = counts[index]


@jit
def measure_decks(rules: Rules, decks: Rows, traits: Array[Array[float]]) -> None:
    for index in range(len(decks)):
        present = _measure_columns(rules, decks[index], traits[index])
        _measure_stock(rules, decks[index], present, traits[index])
