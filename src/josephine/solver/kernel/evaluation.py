"""What a position costs, lower being better. It only orders the beam: no proof rests on it."""

from ctypes import Structure

from josephine.solver.kernel import waste_parts
from josephine.solver.kernel.board import columns, piles, runs
from josephine.solver.kernel.board.bags import (
    CARDS,
    EMPTY,
    KINGS,
    RANK_0,
    Bag,
    common,
    holds,
    join,
    next_up,
    plus,
    read,
    write,
)
from josephine.solver.kernel.colour_count import colour_ends
from josephine.solver.kernel.column_count import deadline_with, fewest_ends, ranks_below, rises
from josephine.solver.kernel.jit import count_bits, jit
from josephine.solver.kernel.records import Array, Context, Count, Real, State, WastePart, record

NEVER = 1e6


@record
class Weights(Structure):
    """The cost of each term. All but those named `waste_` change as the stock runs down."""

    waste_card: Real
    waste_lowness: Real  # for each rank below the king
    waste_king: Real
    waste_over_lower: Real  # of its own suit
    waste_over_child: Real
    waste_over_parent: Real
    waste_over_both_parents: Real
    waste_over_twin: Real
    waste_on_neighbour: Real  # directly on a card that it builds with
    # Each of these is counted for every bottom part of the waste.
    waste_rises: Real
    waste_rises_near_limit: Real
    waste_rises_at_limit: Real
    waste_fewest_near_limit: Real
    waste_undug_near_limit: Real
    waste_most_rises: Real
    waste_most_rises_squared: Real
    waste_most_fewest: Real
    waste_has_deadline: Real
    waste_deadline: Real  # for each draw by which it falls short of the stock's end
    # These six are for a game that builds on the other colour.
    waste_ends: Real
    waste_ends_near_limit: Real
    waste_most_ends: Real
    waste_most_ends_squared: Real
    waste_stranded: Real  # it cannot go home, and half its parents are beneath it
    waste_splits_run: Real  # its children are likely to come into play before it

    first_gap: Real
    second_gap: Real
    further_gap: Real
    buried_card: Real
    buried_low_card: Real
    buried_over_lower: Real
    pinned_column: Real
    cards_home: Real
    foundation_lead: Real
    rises_in_waste: Real
    rises_without_stock: Real
    ends_without_stock: Real  # this and the next three: only on the other colour
    ends_with_stock: Real
    homeward: Real  # the ranks that one foundation of each suit could reach
    shuffled: Real
    stock_builds: Real
    stock_goes_home: Real
    soon_plays: Real
    plays_from_waste: Real
    buried_plays: Real
    top_plays: Real
    bare_king: Real
    bare_with_parent_in_stock: Real
    bare_with_parent_in_waste: Real
    pinned_run_card: Real
    bare_run_card: Real
    long_run: Real
    crowded_waste: Real
    crowded_outline: Real


_LOW_CARDS = 0x001E_001E_001E_001E
_SOON = 6


@jit
def _colour_terms(context: Context, weights: Weights, beneath: Bag, card: int, ends: int) -> float:
    """What a waste card adds where cards build on the other colour."""
    rank, related = card & 15, piles.kindred(context, 1 << card)
    is_stranded = not holds((ranks_below(beneath[1]) | RANK_0) << 1, card)
    is_stranded &= rank == 13 or common(beneath, related << 1) >= 2
    splits_run = rank > 2 and not holds(ranks_below(beneath[0]), card - 1)
    splits_run &= common(beneath, related >> 1) < 2
    return (
        weights.waste_ends * ends
        + weights.waste_ends_near_limit * max(0, ends - context.columns + 4)
        + weights.waste_stranded * is_stranded
        + weights.waste_splits_run * splits_run
    )


@jit
def price_waste(
    context: Context,
    state: State,
    weights: Weights,
    counts: Array[Count],
    parts: Array[WastePart],
    smallest: int,
) -> bool:
    """Prices the waste's bottom parts from that size up, and the whole with the next draw on it.

    False if the column count shows the position lost.
    """
    context.priced_from = known = waste_parts.recall(context, state, parts, smallest)
    last = state.waste_size + 0
    if state.drawn < context.pile_end:
        last += 1
        waste_parts.put_next_draw(context, state)
    buried = read(state.buried_cards)
    waste, deadline = EMPTY, context.pile_end + 0
    cost, most_rises, most_fewest, most_ends, previous = 0.0, 0, 0, 0, 0
    if known:
        part = waste_parts.place_of(context, parts, known)
        waste, deadline, cost = read(part.waste), part.deadline + 0, part.summed
        most_rises, most_fewest = part.most_rises + 0, part.most_fewest + 0
        most_ends, previous = part.most_ends + 0, context.waste_cards[known] + 0
        write(context.waste_bags[known], waste)
        context.waste_costs[known] = part.cost
    for size in range(known + 1, last + 1):
        card = context.waste_cards[size] + 0
        rank, related = card & 15, piles.kindred(context, 1 << card)
        beneath, waste = waste, plus(waste, card)
        rising, undug = rises(waste), join(waste, buried)
        fewest = fewest_ends(waste, undug)
        if fewest > context.columns or deadline < context.pile_end or context.strong_count:
            deadline = deadline_with(context, state, beneath, card, deadline, counts)
        if deadline < state.drawn + (size > state.waste_size):
            context.waste_costs[size] = NEVER
            if size <= state.waste_size:
                return False
            break
        most_rises, most_fewest = max(most_rises, rising), max(most_fewest, fewest)
        cost += (
            weights.waste_card
            + context.whims[context.waste_slots[size]]
            + weights.waste_lowness * (13 - rank)
            + weights.waste_king * (rank == 13)
            + weights.waste_over_lower * (beneath[0] & ((1 << card) - (1 << card - rank)) != 0)
            + weights.waste_over_child * (beneath[0] & related >> 1 != 0)
            + weights.waste_over_parent * (beneath[0] & related << 1 != 0)
            + weights.waste_over_both_parents * (beneath[1] & related << 1 != 0)
            + weights.waste_over_twin * holds(beneath[0], card)
            + weights.waste_on_neighbour * holds((related << 1 | related >> 1) & CARDS, previous)
            + weights.waste_rises * rising
            + weights.waste_rises_near_limit * max(0, rising - context.columns + 3)
            + weights.waste_rises_at_limit * max(0, rising - context.columns + 1)
            + weights.waste_fewest_near_limit * max(0, fewest - context.columns + 3)
            + weights.waste_undug_near_limit * max(0, rises(undug) - context.columns)
        )
        if context.by_colour:
            ends = colour_ends(waste)
            cost += _colour_terms(context, weights, beneath, card, ends)
            most_ends = max(most_ends, ends)
        part = waste_parts.claim(context, parts, size)
        write(context.waste_bags[size], waste)
        write(part.waste, waste)
        part.summed, part.deadline = cost, deadline
        part.most_rises, part.most_fewest, part.most_ends = most_rises, most_fewest, most_ends
        part.cost = context.waste_costs[size] = (
            cost
            + weights.waste_most_ends * most_ends
            + weights.waste_most_ends_squared * max(0, most_ends - context.columns + 4) ** 2
            + weights.waste_most_rises * most_rises
            + weights.waste_most_rises_squared * max(0, most_rises - context.columns + 4) ** 2
            + weights.waste_most_fewest * most_fewest
            + weights.waste_has_deadline * (deadline < context.pile_end)
            + weights.waste_deadline * (context.pile_end - deadline)
        )
        previous = card
    context.effort += last
    return True


@jit
def cost_of(context: Context, state: State, weights: Weights) -> float:
    """The cost of a child of the position whose waste was last priced."""
    cost = context.waste_costs[state.waste_size] + 0.0
    for column in range(context.columns):
        depth = state.buried[column]
        cost += weights.buried_over_lower * context.blockers[column, depth]
        cost += weights.pinned_column * (depth > 0) + context.column_whims[column, depth]
    if context.merged_runs:
        ends, bare = runs.ends(state), runs.bare_heads(state)
    else:
        ends, bare = columns.ends(context, state), 0
        for column in range(context.columns):
            run = state.runs[column] + 0
            length = columns.length_of(run)
            if state.buried[column]:
                cost += weights.pinned_run_card * (length - 1) + weights.long_run * (length > 2)
            elif run:
                head = columns.card_in(run, length)
                bare |= 1 << head
                if head & 15 != 13:
                    cost += weights.bare_run_card * (length - 1) + weights.long_run * (length > 2)

    waste, stock = read(context.waste_bags[state.waste_size]), read(context.undrawn[state.drawn])
    buried, home = read(state.buried_cards), read(state.home)
    builds, goes_home = piles.kindred(context, ends) >> 1 & CARDS, next_up(home)
    plays, bare_parents = builds | goes_home, piles.kindred(context, bare) << 1
    soon = 0
    for slot in range(state.drawn, min(state.drawn + _SOON, context.pile_end)):
        soon += holds(plays, context.pile[slot] + 0)
    undug = join(waste, buried)
    if context.by_colour:
        cost += weights.ends_without_stock * colour_ends(undug)
        cost += weights.ends_with_stock * colour_ends(join(undug, stock))
        cost += weights.homeward * count_bits(ranks_below(undug[1]))
        cost += weights.shuffled * (piles.unpack(state.move)[0] == piles.SHUFFLE)
    return (
        cost
        + weights.first_gap * (state.gaps > 0)
        + weights.second_gap * (state.gaps > 1)
        + weights.further_gap * max(0, state.gaps - 2)
        + weights.buried_card * common(buried, CARDS)
        + weights.buried_low_card * common(buried, _LOW_CARDS)
        + weights.cards_home * common(home, CARDS)
        + weights.foundation_lead * count_bits(home[0] & ~home[context.decks - 1])
        + weights.rises_in_waste * rises(waste)
        + weights.rises_without_stock * rises(undug)
        + weights.stock_builds * common(stock, builds)
        + weights.stock_goes_home * common(stock, goes_home)
        + weights.soon_plays * soon
        + weights.plays_from_waste * common(waste, plays)
        + weights.buried_plays * common(buried, plays)
        + weights.top_plays * holds(plays, piles.waste_top(context, state))
        + weights.bare_king * count_bits(bare & KINGS)
        + weights.bare_with_parent_in_stock * count_bits(bare_parents & stock[0])
        + weights.bare_with_parent_in_waste * common(waste, bare_parents)
    )
