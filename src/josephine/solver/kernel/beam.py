"""The search for a win: for each number of cards drawn, only the cheapest positions go on.

Two layers are alive at a time, told apart by the parity of `drawn`. Each has a pool of positions
and a heap of their costs and places in the pool.
"""

from math import sqrt

from josephine.solver.kernel.board import moves, piles
from josephine.solver.kernel.evaluation import NEVER, Weights, cost_of, price_waste
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.proof import EXHAUSTED, PAUSED, WON
from josephine.solver.kernel.records import (
    MOST_MOVES,
    Array,
    Context,
    Count,
    Ints,
    Progress,
    Rows,
    State,
    TrailEntry,
    WastePart,
)

_PLACE = (1 << 24) - 1  # the low bits of a heap entry
_CROWDING = (1 << 40) - (1 << 24)  # the middle bits: what crowding has added to the cost above them
_COST_SHIFT = 40
_TALLY = 255


@jit
def _enqueue(heap: Ints, size: int, entry: int) -> None:
    while size and heap[(size - 1) >> 1] > entry:
        heap[size] = heap[(size - 1) >> 1]
        size = (size - 1) >> 1
    heap[size] = entry


@jit
def _replace_least(heap: Ints, size: int, entry: int) -> None:
    at = 0
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= entry:
            break
        heap[at], at = heap[child], child
    heap[at] = entry


@jit
def _tally(table: Ints, key: int, more: int) -> int:
    """How often the key was counted before. The table forgets, which only costs time."""
    index = key & (len(table) - 1)
    count = table[index] & _TALLY if (table[index] ^ key) & ~_TALLY == 0 else 0
    if more:
        table[index] = key & ~_TALLY | min(count + more, _TALLY)
    return count


@jit
def _set_likeness(context: Context, state: State) -> None:
    """Give the position the keys that it shares with those that resemble it."""
    key = state.drawn + 0
    for word in range(3):
        key = scramble(key ^ state.untouched[word] & context.pile_slots[word])
    state.waste_key = key
    if not context.merged_runs:
        state.outline_key = moves.outline_key(state, key)


@jit
def _crowding(context: Context, state: State, weights: Weights, table: Ints, more: int) -> int:
    """A charge for resembling positions already chosen, which keeps the beam varied."""
    charge = weights.crowded_waste * sqrt(_tally(table, state.waste_key, more))
    if not context.merged_runs:
        charge += weights.crowded_outline * _tally(table, state.outline_key, more)
    return min(max(int(4 * charge), 0), _CROWDING >> 24)


@jit
def search(
    context: Context,
    weights: Array[Weights],
    progress: Progress,
    pools: Array[Array[State]],
    heaps: Rows,
    trail: Array[TrailEntry],
    table: Ints,
    counts: Array[Count],
    parts: Array[WastePart],
    last_node: int,
    last_effort: int,
) -> int:
    """Go on until either limit is reached. Returns PAUSED, WON or EXHAUSTED."""
    while context.nodes < last_node and context.effort < last_effort:
        side, is_last = progress.drawn & 1, progress.drawn == context.pile_end
        heap, layer_weights = heaps[side], weights[progress.drawn]
        if (
            not progress.queued[side]
            or progress.pooled[side] + MOST_MOVES > len(heap)
            or progress.size == len(trail)
            or (progress.expanded == progress.width and not is_last)
        ):
            if is_last:
                return EXHAUSTED
            progress.drawn += 1
            progress.expanded = progress.queued[side] = progress.pooled[side] = 0
            continue

        entry = heap[0]
        state = pools[side][entry & _PLACE]
        if not entry & _CROWDING:
            _set_likeness(context, state)
        extra = _crowding(context, state, layer_weights, table, 0) - ((entry & _CROWDING) >> 24)
        context.effort += 4
        if extra > 0:
            entry += (extra << _COST_SHIFT) + (extra << 24)
            _replace_least(heap, progress.queued[side], entry)
            continue
        progress.queued[side] -= 1
        _replace_least(heap, progress.queued[side], heap[progress.queued[side]])
        context.nodes += 1
        if not price_waste(context, state, layer_weights, counts, parts, state.waste_size - 1):
            continue
        _crowding(context, state, layer_weights, table, 1)
        trail[progress.size].move, trail[progress.size].before = state.move, state.before
        state.before = progress.size
        progress.size += 1
        progress.expanded += 1
        if piles.is_won(context, state):
            progress.last_entry = state.before
            return WON

        moves.list_moves(context, state, True, False)
        if not is_last:
            piles.offer(context, piles.DRAW, 0, 0, 0)
        for index in range(context.move_count):
            to = side ^ (context.moves[index] == piles.DRAW)
            place = progress.pooled[to]
            pools[to][place] = state
            child = pools[to][place]
            moves.play(context, child, context.moves[index])
            context.effort += 8
            if _tally(table, moves.key_of(context, child, -1 - child.drawn), 1):
                continue
            if child.waste_size < context.priced_from:
                price_waste(context, state, layer_weights, counts, parts, child.waste_size + 0)
            cost = cost_of(context, child, weights[child.drawn])
            if cost < NEVER / 2:
                _enqueue(heaps[to], progress.queued[to], int(4 * cost) << _COST_SHIFT | place)
                progress.queued[to] += 1
                progress.pooled[to] += 1
    return PAUSED
