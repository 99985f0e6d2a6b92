"""The columns card by card, for the games in which runs cannot be merged.

A run is one number: its last card in the low six bits, then two bits for the suit of each card
above that, and a closing 1. A gap is 0.
"""

from josephine.solver.kernel import piles
from josephine.solver.kernel.bags import CARDS, holds, next_up, put, read
from josephine.solver.kernel.jit import count_bits, jit
from josephine.solver.kernel.piles import (
    COLUMN_HOME,
    SHIFT,
    SHUFFLE,
    WASTE_DOWN,
    WASTE_HOME,
    note,
    offer,
)
from josephine.solver.kernel.records import Game, State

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
    for shift in (1, 2, 4, 8, 16):
        run |= run >> shift
    return (count_bits(run >> 6) + 1) >> 1


@jit
def card_in(run: int, count: int) -> int:
    """The highest of the run's last `count` cards."""
    return (run >> 2 * count + 2 & 3) << 4 | (run & 15) + count - 1


@jit
def _lay(state: State, column: int, card: int) -> None:
    state.gaps -= state.runs[column] == 0
    state.runs[column] = extended(state.runs[column] + 0, card)


@jit
def _lift(game: Game, state: State, column: int) -> int:
    card = state.runs[column] & LAST_CARD
    run = _shortened(state.runs[column] + 0)
    if not run and state.buried[column]:
        last = state.buried[column] - 1
        piles.dig(game, state, column)
        while piles.run_goes_deeper(game, state, column):
            piles.dig(game, state, column)
        for depth in range(state.buried[column], last + 1):
            run = extended(run, game.dealt[column, depth] + 0)
    state.runs[column] = run
    state.gaps += run == 0
    return card


@jit
def _single(game: Game, state: State, kind: int, column: int, target: int, count: int) -> None:
    if kind == WASTE_HOME:
        piles.send_waste_home(game, state)
        return
    note(game, kind, column, target, count)
    if kind == WASTE_DOWN:
        _lay(state, target, piles.lift_waste(game, state))
        return
    run = state.runs[column] + 0
    for left in range(count, 0, -1):
        _lift(game, state, column)
        if kind == COLUMN_HOME:
            put(state.home, card_in(run, left))
        else:
            _lay(state, target, card_in(run, left))


@jit
def _automatic_move(game: Game, state: State) -> tuple[int, int]:
    safe = piles.safe_home(game, state)
    for column in range(game.columns):
        if holds(safe, state.runs[column] & LAST_CARD):
            return COLUMN_HOME, column
    return (WASTE_HOME if holds(safe, piles.waste_top(game, state)) else piles.NOTHING), 0


@jit
def play(game: Game, state: State, move: int) -> None:
    kind, column, target, count = piles.unpack(move)
    if kind <= piles.DRAW:
        (kind, column), count = _automatic_move(game, state), 1
    while kind != piles.NOTHING:
        _single(game, state, kind, column, target, count)
        (kind, column), count = _automatic_move(game, state), 1


@jit
def ends(game: Game, state: State) -> int:
    cards = 0
    for column in range(game.columns):
        cards |= 1 << (state.runs[column] & LAST_CARD)
    return cards & CARDS


@jit
def _offer_places(
    game: Game, state: State, kind: int, source: int, card: int, count: int, to_gap: bool
) -> None:
    for target in range(game.columns):
        run = state.runs[target]
        if piles.builds(game, card, run & LAST_CARD) if run else to_gap:
            offer(game, kind, source, target, count)
            if not run and game.column_order:
                to_gap = False


@jit
def offer_moves(game: Game, state: State, from_columns: bool, in_earnest: bool) -> None:
    """Every move if `in_earnest`. Otherwise the likely ones, with runs carried through gaps."""
    ready, places = next_up(read(state.home)), piles.kindred(game, ends(game, state)) >> 1
    gaps = state.gaps + 0
    top = piles.waste_top(game, state)
    reach = 13 if game.runs_move else 1 if in_earnest else 1 << gaps
    if holds(ready, top):
        offer(game, WASTE_HOME, 0, 0, 0)
    if top:
        _offer_places(game, state, WASTE_DOWN, 0, top, 1, in_earnest or not holds(places, top))
    for column in range(game.columns if from_columns else 0):
        run = state.runs[column] + 0
        length = length_of(run)
        if holds(ready, run & LAST_CARD):
            offer(game, COLUMN_HOME, column, 0, 1)
        for count in range(1, min(length, reach) + 1):
            card = card_in(run, count)
            digs = count == length and state.buried[column] > 0
            if count == length:
                worth_a_gap = digs or not game.column_order
            else:
                # In the suit games a split only serves to send the card under it home.
                under = card_in(run, count + 1)
                worth_a_gap = in_earnest or not game.by_suit or holds(ready, under)
            to_gap = gaps > 0 and worth_a_gap and (in_earnest or not holds(places, card))
            to_gap &= count == 1 or game.runs_move or 2 * count <= reach
            if to_gap or holds(places, card):
                _offer_places(game, state, SHIFT if digs else SHUFFLE, column, card, count, to_gap)
