"""The columns card by card, for the games in which runs cannot be merged.

A run is one number: its last card in the low six bits, then two bits for the suit of each card
above that, and a closing 1. A gap is 0.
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
from josephine.solver.kernel.jit import bit_length, jit
from josephine.solver.kernel.records import Context, State

LAST_CARD = 63
_ONE_CARD = 1 << 6


@jit
def extended(run: int, card: int) -> int:
    return (run >> 4 << 6 if run else _ONE_CARD) | card


@jit
def _shortened(run: int) -> int:
    return (run >> 6 << 4) + (run & 15) + 1 if run >= 2 * _ONE_CARD else 0


@jit
def length_of(run: int) -> int:
    return (bit_length(run >> 6) + 1) >> 1


@jit
def card_in(run: int, count: int) -> int:
    """The highest of the run's last `count` cards."""
    return (run >> 2 * count + 2 & 3) << 4 | (run & 15) + count - 1


@jit
def _lay(state: State, column: int, card: int) -> None:
    state.gaps -= state.runs[column] == 0
    state.runs[column] = extended(state.runs[column] + 0, card)


@jit
def _lift(context: Context, state: State, column: int) -> int:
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
def _single(
    context: Context, state: State, kind: int, column: int, target: int, count: int
) -> None:
    if kind == WASTE_HOME:
        piles.send_waste_home(context, state)
        return
    note(context, kind, column, target, count)
    if kind == WASTE_DOWN:
        _lay(state, target, piles.lift_waste(context, state))
        return
    run = state.runs[column] + 0
    for left in range(count, 0, -1):
        _lift(context, state, column)
        if kind == COLUMN_HOME:
            put(state.home, card_in(run, left))
        else:
            _lay(state, target, card_in(run, left))


@jit
def _automatic_move(context: Context, state: State) -> tuple[int, int]:
    safe = piles.safe_home(context, state)
    for column in range(context.columns):
        if holds(safe, state.runs[column] & LAST_CARD):
            return COLUMN_HOME, column
    return (WASTE_HOME if holds(safe, piles.waste_top(context, state)) else piles.NOTHING), 0


@jit
def play(context: Context, state: State, move: int) -> None:
    kind, column, target, count = piles.unpack(move)
    if kind <= piles.DRAW:
        (kind, column), count = _automatic_move(context, state), 1
    while kind != piles.NOTHING:
        _single(context, state, kind, column, target, count)
        (kind, column), count = _automatic_move(context, state), 1


@jit
def ends(context: Context, state: State) -> int:
    cards = 0
    for column in range(context.columns):
        cards |= 1 << (state.runs[column] & LAST_CARD)
    return cards & CARDS


@jit
def _offer_places(
    context: Context, state: State, kind: int, source: int, card: int, count: int, to_gap: bool
) -> None:
    for target in range(context.columns):
        run = state.runs[target]
        if piles.builds(context, card, run & LAST_CARD) if run else to_gap:
            offer(context, kind, source, target, count)
            if not run and context.column_order:
                to_gap = False


@jit
def offer_moves(context: Context, state: State, from_columns: bool, every_move: bool) -> None:
    """Offer every move, or else only the likely ones, with runs carried through gaps."""
    ready, places = next_up(read(state.home)), piles.kindred(context, ends(context, state)) >> 1
    gaps = state.gaps + 0
    top = piles.waste_top(context, state)
    reach = 13 if context.runs_move else 1 if every_move else 1 << gaps
    if holds(ready, top):
        offer(context, WASTE_HOME, 0, 0, 0)
    if top:
        _offer_places(context, state, WASTE_DOWN, 0, top, 1, every_move or not holds(places, top))
    for column in range(context.columns if from_columns else 0):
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
                # In the suit games a split only serves to send the card under it home.
                under = card_in(run, count + 1)
                worth_a_gap = every_move or not context.by_suit or holds(ready, under)
            to_gap = gaps > 0 and worth_a_gap and (every_move or not holds(places, card))
            to_gap &= count == 1 or context.runs_move or 2 * count <= reach
            if to_gap or holds(places, card):
                _offer_places(
                    context, state, SHIFT if digs else SHUFFLE, column, card, count, to_gap
                )
