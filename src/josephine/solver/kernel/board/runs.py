"""Holds two decks' columns with their runs merged, for games in which runs move by suit.

There, part of a run can always be moved to its parent's twin, or split into a gap, and moved back.
So it is not recorded which column a loose card is in, only that it is loose. Every loose card is
taken to lie on a parent if one is free, and the number of gaps follows from that.
"""

from josephine.solver.kernel.board import piles
from josephine.solver.kernel.board.bags import (
    CARDS,
    Bag,
    children,
    common,
    holds,
    join,
    next_up,
    outnumbering,
    parents,
    put,
    read,
    surplus,
    take,
)
from josephine.solver.kernel.board.piles import (
    COLUMN_HOME,
    HEAD_DOWN,
    LOOSE_HOME,
    WASTE_DOWN,
    WASTE_HOME,
    head_of,
    note,
    offer,
)
from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.records import Context, State


@jit
def _exposed(state: State) -> Bag:
    """Return every card that is in a run."""
    return join(read(state.loose), read(state.pinned))


@jit
def ends(state: State) -> int:
    """Return the cards that end a column: those with more copies in runs than loose children."""
    return outnumbering(_exposed(state), parents(read(state.loose)))


@jit
def bare_heads(state: State) -> int:
    """Return the loose cards that have no parent to lie on, and so begin a column."""
    return outnumbering(read(state.loose), children(_exposed(state)))


@jit
def _safe_builds(context: Context, state: State) -> int:
    """Return the cards whose parents are both in runs or home, which never need a column."""
    return join(_exposed(state), read(state.home))[1] >> 1 & CARDS if context.safe_build else 0


@jit
def has_parent(state: State, card: int) -> bool:
    return holds((state.loose[0] | state.pinned[0]) >> 1, card)


@jit
def automatic(context: Context, state: State) -> int:
    """Return the cards that leave the waste, or the cards buried under them, without a choice."""
    return piles.safe_home(context, state) | _safe_builds(context, state)


@jit
def _single(context: Context, state: State, kind: int, column: int, card: int) -> None:
    if kind == WASTE_HOME:
        piles.send_waste_home(context, state)
        return
    note(context, kind, column, card, 0)
    if kind == WASTE_DOWN:
        put(state.loose, piles.lift_waste(context, state))
    elif kind == LOOSE_HOME:
        take(state.loose, card)
        put(state.home, card)
    else:
        take(state.pinned, card)
        put(state.home if kind == COLUMN_HOME else state.loose, card)
        while True:
            card = piles.dig(context, state, column)
            goes_on = piles.run_goes_deeper(context, state, column)
            put(state.loose if goes_on or not state.buried[column] else state.pinned, card)
            if not goes_on:
                break


@jit
def _automatic_move(context: Context, state: State) -> tuple[int, int, int]:
    home = piles.safe_home(context, state)
    if home & state.loose[0]:
        return LOOSE_HOME, 0, lowest_bit(home & state.loose[0])
    safe = home | _safe_builds(context, state)
    if safe & state.pinned[0]:
        for column in range(context.columns):
            card = head_of(context, state, column)
            if state.buried[column] and holds(safe, card):
                return (COLUMN_HOME if holds(home, card) else HEAD_DOWN), column, card
    card = piles.waste_top(context, state)
    if holds(safe, card):
        return (WASTE_HOME if holds(home, card) else WASTE_DOWN), 0, card
    return piles.NOTHING, 0, 0


@jit
def play(context: Context, state: State, move: int) -> None:
    """Make the move, and then every automatic one.

    The move's count is the number of loose cards that must go home ahead of its own card.
    """
    kind, column, card, ahead = piles.unpack(move)
    for lower in range(card - ahead, card):
        _single(context, state, LOOSE_HOME, 0, lower)
    if kind <= piles.DRAW:
        kind, column, card = _automatic_move(context, state)
    while kind != piles.NOTHING:
        _single(context, state, kind, column, card)
        kind, column, card = _automatic_move(context, state)
    bare = surplus(read(state.loose), children(_exposed(state)))
    state.gaps = context.columns - common(read(state.pinned), CARDS) - common(bare, CARDS)


@jit
def offer_moves(context: Context, state: State, from_columns: bool) -> None:
    top = piles.waste_top(context, state)
    heads = state.pinned[0] if from_columns else 0
    places = CARDS if state.gaps else ends(state) >> 1 & CARDS
    if holds(places, top):
        offer(context, WASTE_DOWN, 0, top, 0)
    if heads & places:
        for column in range(context.columns):
            if state.buried[column] and holds(places, head_of(context, state, column)):
                offer(context, HEAD_DOWN, column, head_of(context, state, column), 0)
    ready = next_up(read(state.home)) & (state.loose[0] | heads | 1 << top)
    while ready:
        _offer_raises(context, state, lowest_bit(ready), top, from_columns)
        ready &= ready - 1


@jit
def _offer_raises(context: Context, state: State, first: int, top: int, from_columns: bool) -> None:
    """Offer the moves that raise one foundation, from the card `first` up through loose cards.

    A loose card is not sent home for its own sake (LATE_HOME in docs/proofs.md). So a move is
    offered only where the climb reaches the waste's top card, a pinned head, or a card that frees a
    column. A card with a child still on it can go only if there is a gap for the child.
    """
    gaps, bare, uncovered = state.gaps + 0, bare_heads(state), ends(state)
    for card in range(first, (first | 15) - 1):
        if card == top:
            offer(context, WASTE_HOME, 0, card, card - first)
        if card > first:
            # One loose child has just gone. A second needs a second parent, or else a gap.
            is_covered = holds(state.loose[1], card - 1) and not holds(_exposed(state)[1], card)
        else:
            is_covered = not holds(uncovered, card)
        if is_covered and not gaps:
            return
        gaps -= is_covered
        if from_columns and holds(state.pinned[0], card):
            for column in range(context.columns):
                if state.buried[column] and head_of(context, state, column) == card:
                    offer(context, COLUMN_HOME, column, card, card - first)
        if not holds(state.loose[0], card):
            return
        if holds(bare, card) or not context.late_home:
            if from_columns:
                offer(context, LOOSE_HOME, 0, card, card - first)
            return
