"""The exhaustive search, depth first. It alone may call a position lost."""

from josephine.solver.kernel import waste_parts
from josephine.solver.kernel.board import moves, piles, runs
from josephine.solver.kernel.board.bags import EMPTY, Bag, holds, plus, read, write
from josephine.solver.kernel.column_count import deadline_with
from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.records import (
    MOST_CARDS,
    MOST_MOVES,
    Array,
    Context,
    Count,
    Progress,
    Seen,
    State,
    TrailEntry,
    WastePart,
)

PAUSED, WON, EXHAUSTED, NEEDS_ROOM = range(4)
MOST_CHILDREN = MOST_MOVES + 14 * MOST_CARDS
_DRAWN = 255


@jit
def _entry(seen: Array[Seen], key: int, check: int) -> Seen:
    index = key & (len(seen) - 1)
    while seen[index].check and (seen[index].key != key or (seen[index].check ^ check) & ~_DRAWN):
        index = (index + 1) & (len(seen) - 1)
    return seen[index]


@jit
def _visit(context: Context, state: State, progress: Progress, seen: Array[Seen]) -> int:
    """Records the position. Returns the number drawn from which it is covered already."""
    seed = 1 if context.draw_last else 3 + 2 * state.drawn
    key, check = moves.key_of(context, state, seed), moves.key_of(context, state, seed + 1)
    entry = _entry(seen, key, check)
    covered_from = (entry.check & _DRAWN) - 1 if entry.check else context.pile_end + 1
    progress.seen += entry.check == 0
    entry.key, entry.check = key, check & ~_DRAWN | min(covered_from, state.drawn) + 1
    return covered_from


@jit
def _push(
    context: Context, state: State, move: int, progress: Progress, stack: Array[State]
) -> None:
    stack[progress.size] = state
    moves.play(context, stack[progress.size], move)
    progress.size += 1
    context.effort += 3


@jit
def _deadline_of_waste(
    context: Context, state: State, counts: Array[Count], parts: Array[WastePart]
) -> tuple[Bag, Bag, int]:
    """The waste without its top card and with it, and that card's deadline."""
    most = state.waste_size - 1 if context.known_deadlines else 0
    known = waste_parts.recall(context, state, parts, most)
    beneath, waste, deadline = EMPTY, EMPTY, context.pile_end + 0
    if known:
        part = waste_parts.place_of(context, parts, known)
        waste, deadline = read(part.waste), part.deadline + 0
    for size in range(known + 1, state.waste_size + 1):
        card = context.waste_cards[size] + 0
        deadline = deadline_with(context, state, waste, card, deadline, counts)
        if deadline < state.drawn:
            break
        beneath, waste = waste, plus(waste, card)
        part = waste_parts.claim(context, parts, size)
        write(part.waste, waste)
        part.deadline = deadline
    return beneath, waste, deadline


@jit
def _expand(
    context: Context,
    state: State,
    covered_from: int,
    progress: Progress,
    stack: Array[State],
    counts: Array[Count],
    parts: Array[WastePart],
) -> int:
    """Pushes the children that the column count does not rule out. Returns how many are shuffles.

    Those are pushed first, to be tried last.
    """
    beneath, waste, deadline = _deadline_of_waste(context, state, counts, parts)
    if deadline < state.drawn:
        return 0
    automatic, from_columns, shuffles = moves.automatic(context, state), True, 0
    while True:
        top = piles.waste_top(context, state)
        is_lone = holds(beneath[0] | read(context.undrawn[deadline])[0], top)
        if context.lone_build and is_lone and runs.has_parent(state, top):
            _push(context, state, piles.pack(piles.WASTE_DOWN, 0, top, 0), progress, stack)
            return shuffles
        moves.list_moves(context, state, from_columns, True)
        for is_shuffle in (True, False):
            for index in range(context.move_count):
                if (piles.unpack(context.moves[index])[0] == piles.SHUFFLE) == is_shuffle:
                    _push(context, state, context.moves[index], progress, stack)
                    shuffles += is_shuffle
        if state.drawn >= deadline:
            return shuffles
        card = context.pile[state.drawn] + 0
        if holds(automatic, card) or not context.draw_last:
            _push(context, state, piles.DRAW, progress, stack)
            return shuffles
        piles.draw(context, state)
        deadline = deadline_with(context, state, waste, card, deadline, counts)
        if deadline < state.drawn or state.drawn >= covered_from:
            return shuffles
        beneath, waste, from_columns = waste, plus(waste, card), False


@jit
def _reverse(stack: Array[State], low: int, high: int) -> None:
    """Reverse these places, so that children with fewer cards drawn come first and cover more."""
    while low < high:
        stack[0] = stack[low]
        stack[low] = stack[high]
        stack[high] = stack[0]
        low, high = low + 1, high - 1


@jit
def prove(
    context: Context,
    progress: Progress,
    stack: Array[State],
    trail: Array[TrailEntry],
    seen: Array[Seen],
    counts: Array[Count],
    parts: Array[WastePart],
    last_node: int,
    last_effort: int,
) -> int:
    """Go on until either limit is reached. Returns PAUSED, WON, EXHAUSTED or NEEDS_ROOM.

    The stack's first place is scratch space. The trail is the path to the position in hand.
    """
    state = stack[0]
    while progress.size > 1:
        if context.nodes >= last_node or context.effort >= last_effort:
            return PAUSED
        depth = stack[progress.size - 1].before + 1
        if (
            progress.size + MOST_CHILDREN > len(stack)
            or depth >= len(trail)
            or 4 * progress.seen >= 3 * len(seen)
        ):
            return NEEDS_ROOM
        progress.size -= 1
        stack[0] = stack[progress.size]
        trail[depth].move, trail[depth].before = state.move, state.before
        if piles.is_won(context, state):
            progress.last_entry = depth
            return WON
        context.effort += 5
        covered_from = _visit(context, state, progress, seen)
        if state.drawn < covered_from:
            context.nodes += 1
            context.effort += 20
            state.before = depth
            first = progress.size
            shuffles = _expand(context, state, covered_from, progress, stack, counts, parts)
            _reverse(stack, first + shuffles, progress.size - 1)
    return EXHAUSTED


@jit
def copy_seen(old: Array[Seen], new: Array[Seen]) -> None:
    """Enter each position of the old table in the new one."""
    for index in range(len(old)):
        if old[index].check:
            entry = _entry(new, old[index].key, old[index].check)
            entry.key, entry.check = old[index].key, old[index].check
