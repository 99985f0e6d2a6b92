"""Chooses what to do before the next draw, for a player who does not know the stock's order.

A small network rates the positions that can be reached without drawing. Where several are nearly as
good as the best, each is tried with every card that could come next. The network works in whole
numbers, so that every computer gives the same hint.
"""

from ctypes import Structure, c_int16, c_int32, c_int64
from typing import Annotated

from josephine.solver.kernel.board import moves, piles
from josephine.solver.kernel.board.bags import common, read, take, write
from josephine.solver.kernel.features import FEATURES, describe
from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.records import Array, Context, Flag, Ints, Long, State, record

HIDDEN = 32
RATING_UNIT = 1 << 12  # of weights, and of ratings: the log odds of a win
WIN = 20 * RATING_UNIT
POSITIONS, POSITIONS_A_DRAW = 400, 30  # to look at now, and after each card that could come
_MARGIN = int(0.3 * RATING_UNIT)  # how far below the best a candidate may be rated
_SETTLED = 7 * RATING_UNIT  # a game rated beyond this is not worth a closer look


@record
class Network(Structure):
    weights: Annotated[Ints, c_int16, HIDDEN, FEATURES]
    biases: Annotated[Ints, c_int32, HIDDEN]
    outputs: Annotated[Ints, c_int32, HIDDEN]
    offset: Long
    # Scratch space, which begins as zeros. It is of no use to a network with other weights.
    features: Annotated[Ints, c_int16, FEATURES]
    summed: Annotated[Ints, c_int16, FEATURES]  # the features of the position rated before
    sums: Annotated[Ints, c_int64, HIDDEN]  # each unit's weighted sum of those


@record
class Leaf(Structure):
    """The rating of the `State` of the same index, whose `before` is the index it came from."""

    key: Long
    rating: Long
    is_open: Flag


@record
class Choice(Structure):
    """Where `choose` stands between calls. Its candidates are in `Context.notes`."""

    best: Long  # the index of the position to draw in
    explored: Long
    candidates: Long
    compared: Long
    best_outlook: Long


@jit
def rate(context: Context, state: State, network: Network) -> int:
    """Return the network's log odds of a win from the position, in RATING_UNITs."""
    describe(context, state, network.features)
    context.effort += 30
    # Positions rated in a row are much alike, so only the features that differ are weighed.
    for index in range(FEATURES):
        change = network.features[index] - network.summed[index]
        if change:
            network.summed[index] = network.features[index]
            for unit in range(HIDDEN):
                network.sums[unit] += change * network.weights[unit, index]
    rating = 0
    for unit in range(HIDDEN):
        rating += max(network.sums[unit] + network.biases[unit], 0) * network.outputs[unit]
    return WIN if piles.is_won(context, state) else rating // RATING_UNIT + network.offset


@jit
def explore(
    context: Context,
    network: Network,
    states: Array[State],
    leaves: Array[Leaf],
    first: int,
    most: int,
) -> tuple[int, int]:
    """Rate about `most` positions that `states[first]` leads to with no draw, best first.

    They are stored after it. Returns the index of the best, and the index past the last.
    """
    best, rated, end = first, first, first + 1
    leaves[first].key = moves.key_of(context, states[first], 1)
    while True:
        for index in range(rated, end):
            leaves[index].rating, leaves[index].is_open = (
                rate(context, states[index], network),
                True,
            )
            if leaves[index].rating > leaves[best].rating:
                best = index
        rated, parent = end, _best_open(leaves, first, end)
        if parent < 0 or end - first >= most or leaves[best].rating == WIN:
            return best, end
        moves.list_moves(context, states[parent], True, piles.LIKELY_MOVES)
        for index in range(context.move_count):
            states[end] = states[parent]
            moves.play(context, states[end], context.moves[index])
            states[end].before = parent
            leaves[end].key = key = moves.key_of(context, states[end], 1)
            same = first
            while leaves[same].key != key:
                same += 1
            end += same == end


@jit
def _best_open(leaves: Array[Leaf], first: int, end: int) -> int:
    """Close the best rated of the open leaves, and return its index, or -1 if none is open."""
    best, rating = -1, -(1 << 60)
    for index in range(first, end):
        if leaves[index].is_open and leaves[index].rating > rating:
            best, rating = index, leaves[index].rating
    if best >= 0:
        leaves[best].is_open = False
    return best


@jit
def _chance(rating: int) -> int:
    """Turn a rating into the chance of a win, in billionths."""
    # exp(x) is (1 + x / 1024) ** 1024 here, which rounds alike everywhere.
    odds = 1 + max(rating / RATING_UNIT, -20) / 1024
    for _ in range(10):
        odds *= odds
    return int(1e9 * odds / (1 + odds))


@jit
def _patient_form(states: Array[State], index: int) -> int:
    """Return the position just after the line's last move from the waste, or else its start.

    The column moves after that can wait until the next card has been seen.
    """
    while index and states[states[index].before].waste_size == states[index].waste_size:
        index = states[index].before + 0
    return index


@jit
def _add_once(items: Ints, count: int, item: int) -> int:
    """Append the item to the first `count` unless it is among them, and return the new count."""
    items[count], same = item, 0
    while items[same] != item:
        same += 1
    return count + (same == count)


@jit
def _outlook(
    context: Context,
    network: Network,
    states: Array[State],
    leaves: Array[Leaf],
    index: int,
    end: int,
) -> int:
    """Sum the chances of a win after a draw from `states[index]`, over every unseen card."""
    drawn = states[index].drawn + 0
    stock, total = read(context.undrawn[drawn]), 0
    cards = stock[0]
    while cards:
        context.pile[drawn] = card = lowest_bit(cards)
        cards &= cards - 1
        write(context.undrawn[drawn + 1], stock)
        take(context.undrawn[drawn + 1], card)
        states[end] = states[index]
        moves.play(context, states[end], piles.DRAW)
        best = explore(context, network, states, leaves, end, POSITIONS_A_DRAW)[0]
        total += common(stock, 1 << card) * _chance(leaves[best].rating)
    return total


@jit
def _shortlist(
    context: Context, choice: Choice, most: int, states: Array[State], leaves: Array[Leaf]
) -> None:
    """List up to `most` of the best positions as candidates, each with its patient form too."""
    rating = leaves[choice.best].rating
    # The network is not trained on positions with the stock gone.
    if context.pile_end - states[0].drawn < 2 or abs(rating) > _SETTLED:
        return
    for index in range(choice.explored):
        leaves[index].is_open = leaves[index].rating >= rating - _MARGIN
    count = 0
    for _ in range(most):
        candidate = _best_open(leaves, 0, choice.explored)
        if candidate >= 0:
            count = _add_once(context.notes, count, candidate)
            count = _add_once(context.notes, count, _patient_form(states, candidate))
    choice.candidates = count if count > 1 else 0


@jit
def choose(
    context: Context,
    network: Network,
    choice: Choice,
    most_candidates: int,
    states: Array[State],
    leaves: Array[Leaf],
) -> int:
    """Take one step towards `choice.best`, from `states[0]`. Returns how many steps are left.

    The first step lists the candidates, and each later one looks at a candidate's next draw. That
    overwrites the context's stock.
    """
    if not choice.explored:
        choice.best, choice.explored = explore(context, network, states, leaves, 0, POSITIONS)
        _shortlist(context, choice, most_candidates, states, leaves)
    else:
        index = context.notes[choice.compared]
        outlook = _outlook(context, network, states, leaves, index, choice.explored)
        if outlook > choice.best_outlook:
            choice.best, choice.best_outlook = index, outlook
        choice.compared += 1
    return choice.candidates - choice.compared
