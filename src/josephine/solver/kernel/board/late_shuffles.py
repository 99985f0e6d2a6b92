"""Lists the proof's moves where one card moves at a time, so as to skip aimless shuffling.

A step aside takes a card off its parent, to a gap or another parent. Trying these freely would
multiply the positions, so one is only made together with the move that needs it. A move here is an
ordinary one with up to two steps aside before it. One uncovers the card that moves. The other
prepares its target, by bringing a parent there or by uncovering one. docs/proofs.md argues that no
win is missed.
"""

from josephine.solver.kernel.board import columns, piles
from josephine.solver.kernel.board.bags import holds, next_up, read
from josephine.solver.kernel.board.columns import (
    LAST_CARD,
    card_in,
    ending_in,
    length_of,
    parents_of,
)
from josephine.solver.kernel.board.piles import (
    COLUMN_HOME,
    PREPARED,
    SHIFT,
    SHUFFLE,
    WASTE_DOWN,
    WASTE_HOME,
)
from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.records import MOST_COLUMNS, MOST_MOVES, Context, State

_NO_COLUMN = 15


@jit
def _offer(context: Context, kind: int, column: int, aside: int, target: int, other: int) -> None:
    """Offer a move from `column` to `target`, with its two steps aside.

    First the card that covers the moving one goes to `aside`. Then a card goes from `other` to the
    target, or the other way. _NO_COLUMN means that the step is not needed.
    """
    if context.move_count < MOST_MOVES:
        piles.offer(context, PREPARED + kind, column, aside << 4 | target, other)


@jit
def _offer_targets(
    context: Context,
    state: State,
    kind: int,
    column: int,
    aside: int,
    card: int,
    targets: int,
    movable: int,
    gaps: int,
) -> None:
    """Offer the card's move to each of `targets`, and to each target that a step aside would make.

    `movable` has a bit for each column whose last card can step aside.
    """
    while targets:
        _offer(context, kind, column, aside, lowest_bit(targets), _NO_COLUMN)
        targets &= targets - 1
    while movable:
        other, movable = lowest_bit(movable), movable & movable - 1
        run = state.runs[other] + 0
        last = run & LAST_CARD
        is_parent = piles.builds(context, card, last)
        if is_parent or (last != card and piles.builds(context, card, card_in(run, 2))):
            places = parents_of(context, state, last) | gaps & -gaps
            while places:
                place, places = lowest_bit(places), places & places - 1
                if is_parent:
                    _offer(context, kind, column, aside, place, other)
                else:
                    _offer(context, kind, column, aside, other, place)


@jit
def offer_moves(context: Context, state: State, from_columns: bool) -> None:
    """List the moves. A list of MOST_MOVES is incomplete, and the caller must not rely on it."""
    ready, places = next_up(read(state.home)), piles.kindred(context, state.ends) >> 1
    gaps = ending_in(context, state, 1) if state.gaps else 0
    movable = movers = unders = heads = 0
    for column in range(MOST_COLUMNS):
        run = state.runs[column] + 0
        is_movable = (run >= columns.TWO_CARDS) & (holds(places, run & LAST_CARD) | (gaps != 0))
        movable |= is_movable << column
        movers |= is_movable << (run & LAST_CARD)
        unders |= is_movable << card_in(run, 2)
        heads |= (run < columns.TWO_CARDS) << (run & LAST_CARD)
    # The cards for which a step aside could prepare a target.
    served = piles.kindred(context, movers | unders * (not context.by_suit)) >> 1

    top = piles.waste_top(context, state)
    if holds(ready, top):
        _offer(context, WASTE_HOME, 0, _NO_COLUMN, 0, _NO_COLUMN)
    if top and (gaps or holds(places | served, top)):
        targets = parents_of(context, state, top) or gaps
        others = movable * holds(served, top)
        _offer_targets(
            context, state, WASTE_DOWN, 0, _NO_COLUMN, top, targets & -targets, others, gaps
        )
    if not from_columns:
        return

    hopeful = state.ends & (ready | served | heads & (-1 if gaps else places))
    sources = ending_in(context, state, hopeful) | movable
    while sources:
        column, sources = lowest_bit(sources), sources & sources - 1
        run, others = state.runs[column] + 0, movable & ~(1 << column)
        for count in range(1, 2 + holds(movable, column)):
            card, is_head = card_in(run, count), length_of(run) == count
            digs = is_head and state.buried[column] > 0
            # A whole column gains nothing in a gap, and a lone shuffle can wait.
            takes_gap, takes_parent = digs or (count == 2 and not is_head), is_head or count == 2
            if not (holds(ready | served | places * takes_parent, card) or (takes_gap and gaps)):
                continue
            asides, is_first = 1 << _NO_COLUMN, True
            if count == 2:
                asides = parents_of(context, state, run & LAST_CARD) | gaps & -gaps
            parents = parents_of(context, state, card) * takes_parent
            while asides:
                aside = lowest_bit(asides & ~gaps or asides)
                asides, left = asides ^ 1 << aside, gaps & ~(1 << aside)
                if is_first and holds(ready, card):
                    _offer(context, COLUMN_HOME, column, aside, 0, _NO_COLUMN)
                targets = parents | (left & -left) * takes_gap
                if digs:
                    targets = (parents & -parents or left & -left) * is_first
                kind, rest = SHIFT if digs else SHUFFLE, others & ~(1 << aside)
                rest *= holds(served, card)
                _offer_targets(context, state, kind, column, aside, card, targets, rest, left)
                is_first = False


@jit
def _next_join(context: Context, state: State) -> tuple[int, int]:
    """Find a whole column that can be carried onto a parent, and return its head and its index.

    The highest head is chosen. The head is 0 if there is no such column.
    """
    best, places = 0, piles.kindred(context, state.ends) >> 1
    for column in range(MOST_COLUMNS):
        run = state.runs[column] + 0
        length = max(length_of(run), 1)
        head = card_in(run, length)
        can_go = (state.buried[column] == 0) & (length <= 1 << state.gaps) & (run != 0)
        best = max(best, (can_go & holds(places, head)) * (head << 4 | column))
    return best >> 4, best & 15


@jit
def play(context: Context, state: State, move: int) -> None:
    """Make the steps aside and then the move. After progress, join what columns can be joined."""
    kind, column, detail, other = piles.unpack(move)
    kind, aside, target = kind - PREPARED, detail >> 4, detail & 15
    if aside != _NO_COLUMN:
        columns.shift(context, state, column, aside, 1)
    if other != _NO_COLUMN:
        card = piles.waste_top(context, state) if kind == WASTE_DOWN else state.runs[column] + 0
        if state.runs[target] & 15 == card & 15:
            columns.shift(context, state, target, other, 1)
        else:
            columns.shift(context, state, other, target, 1)
    columns.play(context, state, piles.pack(kind, column, target, 1))
    # These joins can be undone, so they lose no win, and they make more positions equal.
    while kind != SHUFFLE:
        head, column = _next_join(context, state)
        if not head:
            return
        target = lowest_bit(parents_of(context, state, head))
        columns.shift(context, state, column, target, length_of(state.runs[column] + 0))
