"""Prices a position, lower being better. That only orders the beam: no proof rests on it."""

from ctypes import Structure

from josephine.solver.kernel import waste_parts
from josephine.solver.kernel.board import columns, piles, runs
from josephine.solver.kernel.board.bags import (
    CARDS,
    KINGS,
    LOW_CARDS,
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
from josephine.solver.kernel.records import (
    MOST_COLUMNS,
    Array,
    Context,
    Count,
    State,
    WastePart,
    Whole,
    record,
)

COST_UNIT = 64  # of weights and costs
NEVER = 1 << 30
STAGE = 8  # the weights change once in so many draws


@record
class Weights(Structure):
    """The cost of each term. All but those named `waste_` change as the stock runs down."""

    waste_card: Whole
    waste_lowness: Whole  # for each rank below the king
    waste_king: Whole
    waste_over_lower: Whole  # of its own suit
    waste_over_child: Whole
    waste_over_parent: Whole
    waste_over_both_parents: Whole
    waste_over_twin: Whole
    waste_on_neighbour: Whole  # directly on a card that it builds with
    # Each of these is counted for every bottom part of the waste.
    waste_rises: Whole
    waste_rises_near_limit: Whole
    waste_rises_at_limit: Whole
    waste_fewest_near_limit: Whole
    waste_undug_near_limit: Whole
    waste_most_rises: Whole
    waste_most_rises_squared: Whole
    waste_most_fewest: Whole
    waste_has_deadline: Whole
    waste_deadline: Whole  # for each draw by which it falls short of the stock's end
    # These six are for a game that builds on the other colour.
    waste_ends: Whole
    waste_ends_near_limit: Whole
    waste_most_ends: Whole
    waste_most_ends_squared: Whole
    waste_stranded: Whole  # it cannot go home, and half its parents are beneath it
    waste_splits_run: Whole  # its children are likely to come into play before it

    first_gap: Whole
    second_gap: Whole
    further_gap: Whole
    buried_card: Whole
    buried_low_card: Whole
    buried_over_lower: Whole
    pinned_column: Whole
    cards_home: Whole
    foundation_lead: Whole
    rises_in_waste: Whole
    rises_without_stock: Whole
    ends_without_stock: Whole  # this and the next two: only on the other colour
    ends_with_stock: Whole
    homeward: Whole  # the ranks that one foundation of each suit could reach
    shuffled: Whole  # only where cards build across suits
    stock_card: Whole  # only after a redeal, when the positions of a layer have different stocks
    stock_builds: Whole
    stock_goes_home: Whole
    soon_plays: Whole
    plays_from_waste: Whole
    buried_plays: Whole
    top_plays: Whole
    bare_king: Whole
    bare_with_parent_in_stock: Whole
    bare_with_parent_in_waste: Whole
    pinned_run_card: Whole
    bare_run_card: Whole
    long_run: Whole
    crowded_waste: Whole
    crowded_outline: Whole


_SOON = 6  # draws


@jit
def _colour_terms(context: Context, weights: Weights, beneath: Bag, card: int, ends: int) -> int:
    """Return what a waste card adds to the cost, where cards build on the other colour."""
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
def _price_part(
    context: Context,
    state: State,
    weights: Weights,
    counts: Array[Count],
    size: int,
    part: WastePart,
) -> None:
    """Turn `part`, a copy of the part beneath, into the waste's part of that size, and price it."""
    card, beneath = context.waste_cards[size] + 0, read(part.waste)
    rank, related, waste = card & 15, piles.kindred(context, 1 << card), plus(beneath, card)
    rising, undug = rises(waste), join(waste, read(state.buried_cards))
    fewest, deadline = fewest_ends(waste, undug), part.deadline + 0
    if fewest > context.columns or deadline < context.pile_end or context.strong_count:
        deadline = deadline_with(context, state, beneath, card, deadline, counts)
    neighbours = (related << 1 | related >> 1) & CARDS
    part.summed += (
        weights.waste_card
        + COST_UNIT * context.whims[context.waste_slots[size]]
        + weights.waste_lowness * (13 - rank)
        + weights.waste_king * (rank == 13)
        + weights.waste_over_lower * (beneath[0] & ((1 << card) - (1 << card - rank)) != 0)
        + weights.waste_over_child * (beneath[0] & related >> 1 != 0)
        + weights.waste_over_parent * (beneath[0] & related << 1 != 0)
        + weights.waste_over_both_parents * (beneath[1] & related << 1 != 0)
        + weights.waste_over_twin * holds(beneath[0], card)
        + weights.waste_on_neighbour * holds(neighbours, context.waste_cards[size - 1] + 0)
        + weights.waste_rises * rising
        + weights.waste_rises_near_limit * max(0, rising - context.columns + 3)
        + weights.waste_rises_at_limit * max(0, rising - context.columns + 1)
        + weights.waste_fewest_near_limit * max(0, fewest - context.columns + 3)
        + weights.waste_undug_near_limit * max(0, rises(undug) - context.columns)
    )
    most_rises, most_fewest = max(part.most_rises + 0, rising), max(part.most_fewest + 0, fewest)
    most_ends = part.most_ends + 0
    if context.by_colour:
        ends = colour_ends(waste)
        part.summed += _colour_terms(context, weights, beneath, card, ends)
        most_ends = max(most_ends, ends)
    write(part.slots, waste_parts.name_of(context, size))
    write(part.waste, waste)
    part.deadline, part.most_ends = max(deadline, 0), most_ends
    part.most_rises, part.most_fewest = most_rises, most_fewest
    near_rises, near_ends = (
        max(0, most_rises - context.columns + 4),
        max(0, most_ends - context.columns + 4),
    )
    part.cost = (
        part.summed
        + weights.waste_most_ends * most_ends
        + weights.waste_most_ends_squared * near_ends * near_ends
        + weights.waste_most_rises * most_rises
        + weights.waste_most_rises_squared * near_rises * near_rises
        + weights.waste_most_fewest * most_fewest
        + weights.waste_has_deadline * (deadline < context.pile_end)
        + weights.waste_deadline * (context.pile_end - deadline)
    )
    context.effort += 6


@jit
def price_waste(
    context: Context,
    state: State,
    weights: Weights,
    counts: Array[Count],
    parts: Array[WastePart],
    smallest: int,
) -> bool:
    """Price each bottom part of the waste from size `smallest` up, and the waste after a draw.

    The costs go into the context, where `cost_of` finds them for any position that follows this
    one. Returns False if the column count shows that the position is lost.
    """
    piles.restock(context, state)
    context.priced_from = known = waste_parts.recall(context, state, parts, smallest)
    last = state.waste_size + 0
    if state.drawn < context.pile_end and not piles.is_at_hole(state):
        last += 1
        waste_parts.put_next_draw(context, state)
    beneath = waste_parts.index_of(context, parts, known)
    if not known:
        waste_parts.clear(context, parts[beneath])
    if parts[beneath].deadline < state.drawn:
        return False
    write(context.waste_bags[known], read(parts[beneath].waste))
    context.waste_costs[known] = parts[beneath].cost
    for size in range(known + 1, last + 1):
        index = waste_parts.index_of(context, parts, size)
        part = parts[index]
        if read(part.slots) != waste_parts.name_of(context, size):
            parts[index] = parts[beneath]
            _price_part(context, state, weights, counts, size, part)
        # A missed deadline is not exact, but a beam never goes back to fewer cards drawn.
        if part.deadline < state.drawn + (size > state.waste_size):
            context.waste_costs[size] = NEVER
            return size > state.waste_size
        write(context.waste_bags[size], read(part.waste))
        context.waste_costs[size], beneath = part.cost, index
    context.effort += 5
    return True


@jit
def _run_terms(state: State, weights: Weights) -> tuple[int, int]:
    """Return the cost of runs that are not merged, and the heads with nothing beneath them."""
    bare = pinned_cards = bare_cards = long_runs = 0
    for column in range(MOST_COLUMNS):
        run, is_pinned = state.runs[column] + 0, state.buried[column] > 0
        length = max(columns.length_of(run), 1)
        head = columns.card_in(run, length)
        counts = is_pinned | (head & 15 != 13)
        bare |= (not is_pinned) << head
        pinned_cards += is_pinned * (length - 1)
        bare_cards += counts * (length - 1)
        long_runs += counts & (length > 2)
    cost = weights.pinned_run_card * pinned_cards + weights.long_run * long_runs
    return cost + weights.bare_run_card * (bare_cards - pinned_cards), bare & CARDS


@jit
def price_table(context: Context, state: State, weights: Weights) -> None:
    """Price the columns and the foundations, which a draw leaves as they are."""
    blockers = pinned = whims = 0
    for column in range(context.columns):
        depth = state.buried[column] & 255
        blockers += context.blockers[column, depth]
        whims += context.column_whims[column, depth]
        pinned += depth > 0
    if context.merged_runs:
        cost, state.ends, bare = 0, runs.ends(state), runs.bare_heads(state)
    else:
        cost, bare = _run_terms(state, weights)
    buried, home = read(state.buried_cards), read(state.home)
    plays = piles.kindred(context, state.ends) >> 1 & CARDS | next_up(home)
    state.bare_parents = piles.kindred(context, bare) << 1
    state.table_cost = (
        cost
        + COST_UNIT * whims
        + weights.buried_over_lower * blockers
        + weights.pinned_column * pinned
        + weights.first_gap * (state.gaps > 0)
        + weights.second_gap * (state.gaps > 1)
        + weights.further_gap * max(0, state.gaps - 2)
        + weights.buried_card * common(buried, CARDS)
        + weights.buried_low_card * common(buried, LOW_CARDS)
        + weights.buried_plays * common(buried, plays)
        + weights.cards_home * common(home, CARDS)
        + weights.foundation_lead * count_bits(home[0] & ~home[context.decks - 1])
        + weights.bare_king * count_bits(bare & KINGS)
    )


@jit
def cost_of(context: Context, state: State, weights: Weights) -> int:
    """Return the whole cost of a position.

    `price_table` must have been called for it, and `price_waste` last for the position before it.
    """
    cost = context.waste_costs[state.waste_size] + state.table_cost
    waste, stock = read(context.waste_bags[state.waste_size]), read(context.undrawn[state.drawn])
    later = read(context.undrawn[min(state.drawn + _SOON, context.pile_end)])
    builds, goes_home = piles.kindred(context, state.ends) >> 1 & CARDS, next_up(read(state.home))
    plays, undug = builds | goes_home, join(waste, read(state.buried_cards))
    if context.by_colour:
        cost += weights.ends_without_stock * colour_ends(undug)
        cost += weights.ends_with_stock * colour_ends(join(undug, stock))
        cost += weights.homeward * count_bits(ranks_below(undug[1]))
    if state.stock_id:
        cost += weights.stock_card * common(stock, CARDS)
    if not context.by_suit:
        cost += weights.shuffled * (piles.unpack(state.move)[0] == piles.SHUFFLE)
    return (
        cost
        + weights.rises_in_waste * rises(waste)
        + weights.rises_without_stock * rises(undug)
        + weights.stock_builds * common(stock, builds)
        + weights.stock_goes_home * common(stock, goes_home)
        + weights.soon_plays * (common(stock, plays) - common(later, plays))
        + weights.plays_from_waste * common(waste, plays)
        + weights.top_plays * holds(plays, piles.waste_top(context, state))
        + weights.bare_with_parent_in_stock * count_bits(state.bare_parents & stock[0])
        + weights.bare_with_parent_in_waste * common(waste, state.bare_parents)
    )
