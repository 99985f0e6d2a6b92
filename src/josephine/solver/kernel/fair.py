"""What to do before the next draw, for a player who does not know the stock's order.

A small network rates each position that can be reached. It works in whole numbers, so that every
computer gives the same hint.
"""

from typing import Annotated

import numpy as np

from josephine.solver.kernel import piles, rules
from josephine.solver.kernel.bags import common, read, take, write
from josephine.solver.kernel.features import FEATURES, describe
from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.records import Array, Flag, Game, Ints, Long, State

HIDDEN = 32
UNIT = 1 << 12  # of weights, and of ratings: the log odds of a win
WIN = 20 * UNIT
POSITIONS, POSITIONS_A_DRAW = 400, 30  # to look at now, and after each card that could come
_MARGIN = int(0.3 * UNIT)  # how far below the best a candidate may be rated
_SETTLED = 7 * UNIT  # a game rated beyond this is not worth a closer look


class Network:
    weights: Annotated[Ints, np.int16, HIDDEN, FEATURES]
    biases: Annotated[Ints, np.int32, HIDDEN]
    outputs: Annotated[Ints, np.int32, HIDDEN]
    offset: Long
    features: Annotated[Ints, np.int16, FEATURES]  # scratch space


class Leaf:
    """Goes with the `State` of the same index, whose `before` is the index that it came from."""

    key: Long
    rating: Long
    is_open: Flag


@jit
def rate(game: Game, state: State, network: Network) -> int:
    describe(game, state, network.features)
    game.effort += 30
    rating = 0
    for unit in range(HIDDEN):
        total = np.int32(network.biases[unit])
        for index in range(FEATURES):
            total = np.int32(total + network.weights[unit, index] * network.features[index])
        rating += max(int(total), 0) * network.outputs[unit]
    return WIN if piles.is_won(game, state) else rating // UNIT + network.offset


@jit
def explore(
    game: Game, network: Network, states: Array[State], leaves: Array[Leaf], first: int, most: int
) -> tuple[int, int]:
    """Best first from `states[first]`, with no draw. Returns the best index, and the end."""
    best, rated, end = first, first, first + 1
    leaves[first].key = rules.key_of(game, states[first], 1)
    while True:
        for index in range(rated, end):
            leaves[index].rating, leaves[index].is_open = rate(game, states[index], network), True
            if leaves[index].rating > leaves[best].rating:
                best = index
        rated, parent = end, _best_open(leaves, first, end)
        if parent < 0 or end - first >= most or leaves[best].rating == WIN:
            return best, end
        rules.list_moves(game, states[parent], True, False)
        for index in range(game.move_count):
            states[end] = states[parent]
            rules.play(game, states[end], game.moves[index])
            states[end].before = parent
            leaves[end].key = key = rules.key_of(game, states[end], 1)
            same = first
            while leaves[same].key != key:
                same += 1
            end += same == end


@jit
def _best_open(leaves: Array[Leaf], first: int, end: int) -> int:
    """Closes it. -1 if none is open."""
    best, rating = -1, -(1 << 60)
    for index in range(first, end):
        if leaves[index].is_open and leaves[index].rating > rating:
            best, rating = index, leaves[index].rating
    if best >= 0:
        leaves[best].is_open = False
    return best


@jit
def _chance(rating: int) -> int:
    """In billionths. exp(x) is (1 + x / 1024) ** 1024 here, which rounds alike everywhere."""
    odds = 1 + max(rating / UNIT, -20) / 1024
    for _ in range(10):
        odds *= odds
    return int(1e9 * odds / (1 + odds))


@jit
def _patient_form(states: Array[State], index: int) -> int:
    """Without its last moves in the columns, which can wait until the next card is seen."""
    while index and states[states[index].before].waste_size == states[index].waste_size:
        index = states[index].before + 0
    return index


@jit
def _add_once(items: Ints, count: int, item: int) -> int:
    items[count], same = item, 0
    while items[same] != item:
        same += 1
    return count + (same == count)


@jit
def _outlook(
    game: Game, network: Network, states: Array[State], leaves: Array[Leaf], index: int, end: int
) -> int:
    """The chances after drawing, summed over every card that could come."""
    drawn = states[index].drawn + 0
    stock, total = read(game.undrawn[drawn]), 0
    cards = stock[0]
    while cards:
        game.pile[drawn] = card = lowest_bit(cards)
        cards &= cards - 1
        write(game.undrawn[drawn + 1], stock)
        take(game.undrawn[drawn + 1], card)
        states[end] = states[index]
        rules.play(game, states[end], piles.DRAW)
        best = explore(game, network, states, leaves, end, POSITIONS_A_DRAW)[0]
        total += common(stock, 1 << card) * _chance(leaves[best].rating)
    return total


@jit
def choose(
    game: Game, network: Network, candidates: int, states: Array[State], leaves: Array[Leaf]
) -> int:
    """From `states[0]`, the index of the position to draw in. It overwrites the game's stock.

    That many of the best positions are compared over the next draw, each also in its patient form.
    """
    best, end = explore(game, network, states, leaves, 0, POSITIONS)
    rating = leaves[best].rating
    # The network is not trained on positions with the stock gone.
    if game.pile_end - states[0].drawn < 2 or abs(rating) > _SETTLED:
        return best
    for index in range(end):
        leaves[index].is_open = leaves[index].rating >= rating - _MARGIN
    chosen, count = game.notes, 0
    for _ in range(candidates):
        candidate = _best_open(leaves, 0, end)
        if candidate >= 0:
            count = _add_once(chosen, count, candidate)
            count = _add_once(chosen, count, _patient_form(states, candidate))
    brightest = 0
    for place in range(count if count > 1 else 0):
        outlook = _outlook(game, network, states, leaves, chosen[place], end)
        if outlook > brightest:
            best, brightest = chosen[place], outlook
    return best
