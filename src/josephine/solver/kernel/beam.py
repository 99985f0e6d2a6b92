"""The search for a win: for each number of cards drawn, only the cheapest positions go on.

The positions with one number of cards drawn are a layer. After a redeal, the layers begin again.
Two are alive at a time. Each has a pool of positions, and a queue of their places in the pool.

Left alone, the cheapest positions would be near copies of each other. So a position is charged for
crowding: for each one already taken from its layer that has the same waste, or the same outline.
The charge grows while the position waits, so it is worked out when the position reaches the front
of the queue, and may send it back.
"""

from math import sqrt

from josephine.solver.kernel import queues
from josephine.solver.kernel.board import moves, piles
from josephine.solver.kernel.evaluation import (
    COST_UNIT,
    NEVER,
    STAGE,
    Weights,
    cost_of,
    price_table,
    price_waste,
)
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.proof import EXHAUSTED, PAUSED, WON
from josephine.solver.kernel.queues import Queue, Ticket
from josephine.solver.kernel.records import (
    MOST_CARDS,
    MOST_MOVES,
    Array,
    Checkpoint,
    Context,
    Count,
    Ints,
    State,
    TrailEntry,
    WastePart,
)

_SLACK = 2  # crowding that has grown by no more than this is not worth queueing again for
_CHARGE, _MOST_COUNT, _MOST_CHARGE = 255, 127, 10_000


@jit
def _waste_key(context: Context, state: State) -> int:
    """Hash which cards are still in the waste or the stock."""
    slots, pile = state.untouched, context.pile_slots
    return scramble((slots[0] & pile[0]) + 3 * (slots[1] & pile[1]) + 5 * (slots[2] & pile[2]) + 1)


@jit
def _outline_key(state: State) -> int:
    """Hash the outline of the position: which cards are in play and which home, but not where."""
    home = (state.home[0] >> 1) + (state.home[1] >> 1) + (state.home[2] >> 1)
    slots = state.untouched[0] + 3 * state.untouched[1] + 5 * state.untouched[2]
    return scramble(slots) ^ scramble(~home ^ state.drawn << 56) ^ scramble(state.redeals + 0)


@jit
def _has_only_drawn(state: State) -> bool:
    """Tell whether the last move only drew a card, so that no column move is new."""
    is_on_top = state.waste_size > 0 and state.top == state.drawn - 1
    return is_on_top and piles.unpack(state.move)[0] == piles.DRAW


@jit
def _weights_for(weights: Array[Weights], state: State) -> Weights:
    return weights[state.redeals * (MOST_CARDS + 1) + state.drawn]


@jit
def _crowding(ticket: Ticket, tallies: Ints) -> int:
    """Return the position's charge for resembling those already taken from its layer."""
    return (tallies[ticket.waste_tally] & _CHARGE) + tallies[ticket.outline_tally]


@jit
def _tally(weights: Weights, ticket: Ticket, tallies: Ints) -> None:
    """Raise the charges for positions with the same waste, or the same outline, as this one.

    An outline's tally is just its charge, which grows by a fixed step. A waste's charge grows with
    the square root of the number taken, so its tally keeps that number in the high byte, and the
    charge in the low one.
    """
    count = min((tallies[ticket.waste_tally] >> 8) + 1, _MOST_COUNT)
    charge = int(weights.crowded_waste * sqrt(count) / COST_UNIT + 0.5)
    tallies[ticket.waste_tally] = count << 8 | min(max(charge, 0), _CHARGE)
    charge = tallies[ticket.outline_tally] + (weights.crowded_outline + COST_UNIT // 2) // COST_UNIT
    tallies[ticket.outline_tally] = min(charge, _MOST_CHARGE)


@jit
def search(
    context: Context,
    weights: Array[Weights],
    checkpoint: Checkpoint,
    pools: Array[Array[State]],
    tickets: Array[Array[Ticket]],
    layers: Array[Queue],
    trail: Array[TrailEntry],
    keys: Ints,
    tallies: Ints,
    parts: Array[WastePart],
    counts: Array[Count],
    last_node: int,
    last_effort: int,
) -> int:
    """Go on until either limit is reached. Returns PAUSED, WON or EXHAUSTED.

    It begins from the first place in the pool. `keys` and `tallies` are hash tables that may
    confuse or forget positions, which can only cost a win.
    """
    if not checkpoint.size and not layers[0].pooled:
        queues.add(layers[0], tickets[0], 0)
    while context.nodes < last_node and context.effort < last_effort:
        side, is_stock_gone = checkpoint.side, checkpoint.drawn == context.pile_end
        queue, is_last = layers[side], is_stock_gone and not checkpoint.redeals
        if (
            not queue.queued
            or queue.pooled + MOST_MOVES > len(pools[side])
            or checkpoint.size == len(trail)
            or (checkpoint.expanded == checkpoint.width and not is_last)
        ):
            if is_last:
                return EXHAUSTED
            checkpoint.drawn = context.pile_start if is_stock_gone else checkpoint.drawn + 1
            checkpoint.redeals -= is_stock_gone
            checkpoint.side, checkpoint.expanded = side ^ 1, 0
            queues.clear(queue)
            for index in range(len(tallies)):
                tallies[index] = 0
            continue

        place, cost = queues.take_cheapest(queue, tickets[side])
        ticket = tickets[side][place]
        extra = _crowding(ticket, tallies) - ticket.crowding
        context.effort += 1
        if extra > _SLACK:
            ticket.crowding += extra
            queues.put_back(queue, tickets[side], place, cost + extra)
            continue
        state = pools[side][place]
        layer_weights = _weights_for(weights, state)
        context.nodes += 1
        if not price_waste(context, state, layer_weights, counts, parts, state.waste_size + 0):
            continue
        _tally(layer_weights, ticket, tallies)
        trail[checkpoint.size].move, trail[checkpoint.size].before = state.move, state.before
        state.before = checkpoint.size
        checkpoint.size += 1
        checkpoint.expanded += 1
        if piles.is_won(context, state):
            checkpoint.last_entry = state.before
            return WON

        moves.list_moves(context, state, not _has_only_drawn(state), piles.FEW_MOVES)
        turn = piles.REDEAL if is_stock_gone else piles.DRAW
        if not is_last:
            piles.offer(context, turn, 0, 0, 0)
        for index in range(context.move_count):
            to = side ^ (context.moves[index] == turn)
            place = layers[to].pooled
            pools[to][place] = state
            child = pools[to][place]
            moves.play(context, child, context.moves[index])
            context.effort += 8
            outline = _outline_key(child)
            key = outline ^ child.runs_keys[0]
            if keys[key & len(keys) - 1] == key:
                continue
            keys[key & len(keys) - 1] = key
            child_weights = _weights_for(weights, child)
            if child.redeals < state.redeals:  # the last move, so `state` is priced no more
                price_waste(context, child, child_weights, counts, parts, child.waste_size + 0)
            elif child.waste_size < context.priced_from:
                price_waste(context, state, layer_weights, counts, parts, child.waste_size + 0)
            is_same_stage = (context.pile_end - state.drawn) % STAGE != 0 and checkpoint.size > 1
            if child.waste_size <= state.waste_size or not is_same_stage:
                price_table(context, child, child_weights)
            cost = cost_of(context, child, child_weights)
            if cost < NEVER // 2:
                ticket = tickets[to][place]
                ticket.crowding, ticket.outline_tally = 0, outline & len(tallies) - 2 | 1
                ticket.waste_tally = _waste_key(context, child) & len(tallies) - 2
                queues.add(layers[to], tickets[to], cost // COST_UNIT)
    return PAUSED
