"""Holds the columns card by card, for the games in which runs cannot be merged.

A column's run is one number. The low six bits are its last card. Each card beneath is one rank
higher, so it needs only two more bits, for its suit. A 1 above those marks the end. A gap is 0.
"""

from josephine.solver.kernel.board import piles
from josephine.solver.kernel.board.bags import CARDS, holds, next_up, put, read
from josephine.solver.kernel.board.piles import (
    COLUMN_HOME,
    SHIFT,
    SHUFFLE,
    WASTE_DOWN,
    WASTE_HOME,
    note,
    offer,
)
from josephine.solver.kernel.jit import bit_length, jit, lowest_bit, scramble
from josephine.solver.kernel.records import MOST_COLUMNS, Context, State

LAST_CARD = 63
_ONE_CARD = 1 << 6
TWO_CARDS = 2 * _ONE_CARD  # every longer run is at least this


@jit
def extended(run: int, card: int) -> int:
    """Return the run with the card laid on its end."""
    return (run >> 4 << 6 if run else _ONE_CARD) | card


@jit
def _shortened(run: int) -> int:
    return (run >> 6 << 4) + (run & 15) + 1 if run >= TWO_CARDS else 0


@jit
def length_of(run: int) -> int:
    return (bit_length(run >> 6) + 1) >> 1


@jit
def card_in(run: int, count: int) -> int:
    """Return the highest of the run's last `count` cards."""
    return (run >> 2 * count + 2 & 3) << 4 | (run & 15) + count - 1


@jit
def _lay(state: State, column: int, card: int) -> None:
    state.gaps -= state.runs[column] == 0
    state.runs[column] = extended(state.runs[column] + 0, card)


@jit
def _lift(context: Context, state: State, column: int) -> int:
    """Take off a column's last card and return it. If that ends the run, dig out the next run."""
    card = state.runs[column] & LAST_CARD
    run = _shortened(state.runs[column] + 0)
    if not run and state.buried[column]:
        last = state.buried[column] - 1
        piles.dig(context, state, column)
        while piles.run_goes_deeper(context, state, column):
            piles.dig(context, state, column)
        for depth in range(state.buried[column], last + 1):
            run = extended(run, context.dealt[column, depth] + 0)
    state.runs[column] = run
    state.gaps += run == 0
    return card


@jit
def _count_in_keys(context: Context, state: State, column: int, times: int) -> None:
    """Add the column's run to the position's keys if `times` is 1, or take it off if it is -1."""
    place = (column + 1) * (state.buried[column] > 0 or not context.column_order)
    key = scramble(place << 32 | state.runs[column])
    # Twin runs would cancel out under xor, so add them, with room for the carries.
    state.runs_keys[0] += times * (key >> 4)
    state.runs_keys[1] += times * (scramble(key) >> 4)


@jit
def _single(
    context: Context, state: State, kind: int, column: int, target: int, count: int
) -> None:
    """Make one move, with no automatic move after it."""
    if kind == WASTE_HOME:
        piles.send_waste_home(context, state)
        return
    note(context, kind, column, target, count)
    if kind != COLUMN_HOME:
        _count_in_keys(context, state, target, -1)
    if kind == WASTE_DOWN:
        _lay(state, target, piles.lift_waste(context, state))
    else:
        _count_in_keys(context, state, column, -1)
        run = state.runs[column] + 0
        for left in range(count, 0, -1):
            _lift(context, state, column)
            if kind == COLUMN_HOME:
                put(state.home, card_in(run, left))
            else:
                _lay(state, target, card_in(run, left))
        _count_in_keys(context, state, column, 1)
    if kind != COLUMN_HOME:
        _count_in_keys(context, state, target, 1)
    state.ends = _ends(state)


@jit
def shift(context: Context, state: State, column: int, target: int, count: int) -> None:
    """Move cards between columns, with no automatic move after."""
    _single(context, state, SHUFFLE, column, target, count)


@jit
def _ends(state: State) -> int:
    cards = 0
    for column in range(MOST_COLUMNS):
        cards |= 1 << (state.runs[column] & LAST_CARD)
    return cards & CARDS


@jit
def play(context: Context, state: State, move: int) -> None:
    """Make the move, and then every safe move home.

    A search's first move must be NOTHING, which works out the ends and the keys.
    """
    kind, column, target, count = piles.unpack(move)
    if kind == piles.NOTHING:
        state.ends, state.runs_keys[0], state.runs_keys[1] = _ends(state), 0, 0
        for index in range(context.columns):
            _count_in_keys(context, state, index, 1)
    while True:
        if kind > piles.DRAW:
            _single(context, state, kind, column, target, count)
        safe = piles.safe_home(context, state)
        if safe & state.ends:
            kind, column, count = COLUMN_HOME, lowest_bit(ending_in(context, state, safe)), 1
        elif holds(safe, piles.waste_top(context, state)):
            kind = WASTE_HOME
        else:
            return


@jit
def ending_in(context: Context, state: State, cards: int) -> int:
    """Return a bit for each column that ends in one of these cards. A gap ends in card 0."""
    found = 0
    for column in range(MOST_COLUMNS):
        found |= (cards >> (state.runs[column] & LAST_CARD) & 1) << column
    return found & (1 << context.columns) - 1


@jit
def parents_of(context: Context, state: State, card: int) -> int:
    """Return a bit for each column that the card builds on."""
    return ending_in(context, state, piles.kindred(context, 1 << card) << 1)


@jit
def _offer_places(
    context: Context, state: State, kind: int, source: int, card: int, count: int, gaps: int
) -> None:
    """Offer a move to each column that the card builds on, and to each column in `gaps`."""
    targets = gaps | parents_of(context, state, card)
    while targets:
        offer(context, kind, source, lowest_bit(targets), count)
        targets &= targets - 1


@jit
def offer_moves(context: Context, state: State, from_columns: bool, which: int) -> None:
    """List the waste's moves, and the columns' if `from_columns`. `which` is from `piles.py`."""
    every_move = which == piles.EVERY_MOVE
    # In the suit games a split only serves to send the card under it home.
    splits_freely = every_move or (which == piles.LIKELY_MOVES and not context.by_suit)
    ready, places = next_up(read(state.home)), piles.kindred(context, state.ends) >> 1
    gaps = ending_in(context, state, 1) if state.gaps else 0
    gaps &= -gaps if context.column_order else gaps
    top = piles.waste_top(context, state)
    reach = 13 if context.runs_move else 1 if every_move else 1 << state.gaps
    if holds(ready, top):
        offer(context, WASTE_HOME, 0, 0, 0)
    if top and (gaps or holds(places, top)):
        to_gap = every_move or not holds(places, top)
        _offer_places(context, state, WASTE_DOWN, 0, top, 1, gaps * to_gap)
    if not from_columns:
        return
    sources = ending_in(context, state, CARDS if gaps or reach > 1 else ready | places & CARDS)
    while sources:
        column = lowest_bit(sources)
        sources &= sources - 1
        run = state.runs[column] + 0
        length = length_of(run)
        if holds(ready, run & LAST_CARD):
            offer(context, COLUMN_HOME, column, 0, 1)
        for count in range(1, min(length, reach) + 1):
            card = card_in(run, count)
            digs = count == length and state.buried[column] > 0
            if count == length:
                worth_a_gap = digs or not context.column_order
            else:
                worth_a_gap = splits_freely or holds(ready, card_in(run, count + 1))
            to_gap = gaps > 0 and worth_a_gap and (every_move or not holds(places, card))
            to_gap &= count == 1 or context.runs_move or 2 * count <= reach
            if to_gap or holds(places, card):
                kind = SHIFT if digs else SHUFFLE
                _offer_places(context, state, kind, column, card, count, gaps * to_gap)
