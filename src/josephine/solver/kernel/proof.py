"""The exhaustive search, depth first. It alone may call a position lost."""

from josephine.solver.kernel import waste_parts
from josephine.solver.kernel.board import moves, piles, runs
from josephine.solver.kernel.board.bags import EMPTY, Bag, holds, plus, read, write
from josephine.solver.kernel.column_count import deadline_with
from josephine.solver.kernel.jit import jit, prefetch
from josephine.solver.kernel.records import (
    MOST_MOVES,
    Array,
    Checkpoint,
    Context,
    Count,
    Seen,
    State,
    TrailEntry,
    WastePart,
)

PAUSED, WON, EXHAUSTED, NEEDS_ROOM = range(4)
_MOST_WASTE_MOVES = 50  # six parents, each with seven places to step aside to, and the rest
_DRAWN = 255


@jit
def most_children(cards_in_stock: int) -> int:
    """Return the most positions that one expansion can push on the stack."""
    return MOST_MOVES + _MOST_WASTE_MOVES * (cards_in_stock + 1)


@jit
def _entry(seen: Array[Seen], key: int, check: int) -> Seen:
    """Return the position's entry in the hash table, or the unused one where it belongs."""
    index = key & (len(seen) - 1)
    while seen[index].check and (seen[index].key != key or (seen[index].check ^ check) & ~_DRAWN):
        index = (index + 1) & (len(seen) - 1)
    return seen[index]


@jit
def _seed(context: Context, state: State) -> int:
    """Return the seed of the position's key. Without DRAW_LAST, it includes the cards drawn."""
    return 1 if context.draw_last else 3 + 2 * state.drawn


@jit
def _set_key(context: Context, state: State, seen: Array[Seen]) -> None:
    state.key = moves.key_of(context, state, _seed(context, state))
    prefetch(seen, state.key & len(seen) - 1)


@jit
def _visit(context: Context, state: State, checkpoint: Checkpoint, seen: Array[Seen]) -> int:
    """Record the position, and return the fewest cards drawn at any earlier visit to it.

    A visit covers the same position with more cards drawn, since it could draw them. For a position
    not seen before, the result is past the end of the stock.
    """
    key, check = state.key, moves.key_of(context, state, _seed(context, state) + 1)
    entry = _entry(seen, key, check)
    covered_from = (entry.check & _DRAWN) - 1 if entry.check else context.pile_end + 1
    checkpoint.seen += entry.check == 0
    entry.key, entry.check = key, check & ~_DRAWN | min(covered_from, state.drawn) + 1
    return covered_from


@jit
def _push(
    context: Context, state: State, move: int, checkpoint: Checkpoint, stack: Array[State]
) -> None:
    stack[checkpoint.size] = state
    moves.play(context, stack[checkpoint.size], move)
    checkpoint.size += 1
    context.effort += 3


@jit
def _deadline_of_part(
    context: Context,
    state: State,
    size: int,
    beneath: Bag,
    deadline: int,
    counts: Array[Count],
    parts: Array[WastePart],
) -> int:
    """Return the deadline of the waste's card at that height, given that of the card beneath."""
    part, card = waste_parts.place_of(context, parts, size), context.waste_cards[size] + 0
    if not (context.known_deadlines and waste_parts.is_known(context, state, part, size)):
        deadline = deadline_with(context, state, beneath, card, deadline, counts)
        write(part.slots, waste_parts.name_of(context, size))
        write(part.waste, plus(beneath, card))
        part.deadline, part.is_missed = max(deadline, state.drawn - 1), deadline < state.drawn
    return part.deadline + 0


@jit
def _deadline_of_waste(
    context: Context, state: State, counts: Array[Count], parts: Array[WastePart]
) -> tuple[Bag, int]:
    """Return the waste as a bag, and its top card's deadline."""
    size, most = state.waste_size + 0, state.waste_size * context.known_deadlines
    known = waste_parts.recall(context, state, parts, most)
    waste, deadline = EMPTY, context.pile_end + 0
    if known:
        part = waste_parts.place_of(context, parts, known)
        waste, deadline = read(part.waste), part.deadline + 0
    while known < size and deadline >= state.drawn:
        known += 1
        deadline = _deadline_of_part(context, state, known, waste, deadline, counts, parts)
        waste = plus(waste, context.waste_cards[known] + 0)
    return waste, deadline


@jit
def _expand(
    context: Context,
    state: State,
    covered_from: int,
    checkpoint: Checkpoint,
    stack: Array[State],
    counts: Array[Count],
    parts: Array[WastePart],
) -> int:
    """Push the positions that follow this one, and return how many come from mere shuffles.

    It pushes the moves from here, then draws and pushes the new card's moves, and so on until a
    deadline would be missed, or the stock runs out and any redeal is pushed. The shuffles are
    pushed first, so that they are tried last.
    """
    piles.restock(context, state)
    waste, deadline = _deadline_of_waste(context, state, counts, parts)
    if deadline < state.drawn:
        return 0
    automatic, from_columns, shuffles = moves.automatic(context, state), True, 0
    while True:
        top = piles.waste_top(context, state)
        is_lone = holds(waste[1] | read(context.undrawn[deadline])[0], top)
        if context.lone_build and is_lone and runs.has_parent(state, top):
            _push(context, state, piles.pack(piles.WASTE_DOWN, 0, top, 0), checkpoint, stack)
            return shuffles
        moves.list_moves(context, state, from_columns, piles.EVERY_MOVE)
        for is_shuffle in (True, False):
            for index in range(context.move_count):
                kind = piles.unpack(context.moves[index])[0]
                if (kind % piles.PREPARED == piles.SHUFFLE) == is_shuffle:
                    _push(context, state, context.moves[index], checkpoint, stack)
                    shuffles += is_shuffle
        while state.drawn < deadline and piles.is_at_hole(state):
            piles.draw(context, state)
        if state.drawn >= deadline:
            if state.redeals and state.waste_size:
                _push(context, state, piles.REDEAL, checkpoint, stack)
            return shuffles
        card = context.pile[state.drawn] + 0
        if holds(automatic, card) or not context.draw_last:
            _push(context, state, piles.DRAW, checkpoint, stack)
            return shuffles
        if state.drawn + 1 >= covered_from:
            return shuffles
        waste_parts.put_next_draw(context, state)
        piles.draw(context, state)
        size = state.waste_size + 0
        deadline = _deadline_of_part(context, state, size, waste, deadline, counts, parts)
        if deadline < state.drawn:
            return shuffles
        waste, from_columns = plus(waste, card), False


@jit
def _reverse(stack: Array[State], low: int, high: int) -> None:
    """Reverse that part of the stack, so that positions with fewer cards drawn are tried first."""
    while low < high:
        stack[0] = stack[low]
        stack[low] = stack[high]
        stack[high] = stack[0]
        low, high = low + 1, high - 1


@jit
def prove(
    context: Context,
    checkpoint: Checkpoint,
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
    _set_key(context, stack[checkpoint.size - 1], seen)
    while checkpoint.size > 1:
        if context.nodes >= last_node or context.effort >= last_effort:
            return PAUSED
        depth = stack[checkpoint.size - 1].before + 1
        cards_in_stock = context.pile_end - stack[checkpoint.size - 1].drawn
        if (
            checkpoint.size + most_children(cards_in_stock) > len(stack)
            or depth >= len(trail)
            or 4 * checkpoint.seen >= 3 * len(seen)
        ):
            return NEEDS_ROOM
        checkpoint.size -= 1
        stack[0] = stack[checkpoint.size]
        trail[depth].move, trail[depth].before = state.move, state.before
        if piles.is_won(context, state):
            checkpoint.last_entry = depth
            return WON
        context.effort += 5
        covered_from = _visit(context, state, checkpoint, seen)
        if state.drawn < covered_from:
            context.nodes += 1
            context.effort += 20
            state.before = depth
            first = checkpoint.size
            shuffles = _expand(context, state, covered_from, checkpoint, stack, counts, parts)
            for index in range(first, checkpoint.size):
                _set_key(context, stack[index], seen)
            _reverse(stack, first + shuffles, checkpoint.size - 1)
    return EXHAUSTED


@jit
def copy_seen(old: Array[Seen], new: Array[Seen]) -> None:
    """Enter each position of the old table in the new one."""
    for index in range(len(old)):
        if old[index].check:
            entry = _entry(new, old[index].key, old[index].check)
            entry.key, entry.check = old[index].key, old[index].check
