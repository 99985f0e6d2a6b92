"""Describes a position in numbers for the adviser's network. None tells the stock's order."""

from josephine.solver.kernel.board import columns, piles, runs
from josephine.solver.kernel.board.bags import (
    CARDS,
    EMPTY,
    KINGS,
    LOW_CARDS,
    RANK_0,
    Bag,
    children,
    common,
    holds,
    join,
    next_up,
    outnumbering,
    plus,
    read,
)
from josephine.solver.kernel.column_count import fewest_ends, rises
from josephine.solver.kernel.jit import count_bits, jit, lowest_bit
from josephine.solver.kernel.records import SLOTS_A_WORD, Context, Ints, State

# Where each feature is, or where a group of them begins. The trained networks depend on the order.
FEATURES = 192
_LOWNESS, _OVER_LOWER, _OVER_CHILD, _OVER_PARENT, _OVER_BOTH_PARENTS, _ON_NEIGHBOUR = range(6)
_PARTS_BY_RISES, _PARTS_BY_FEWEST = 6, 15
WASTE_SIZE, _OVER_PEAK, _OVER_JAM, _WASTE_RISES, _UNDUG_RISES = range(20, 25)
MOST_RISES, _MOST_FEWEST = 25, 34
COLUMNS_BY_DEPTH, _COLUMNS_BY_STUCK = 40, 43
_BLOCKERS, _NEXT_PLAYS, _KING_BASES, _PINNED_RUN_CARDS, _BARE_RUN_CARDS, _LONE_CARDS = range(46, 52)
GAPS, _WHOLE_TABLE = 52, 56

_HIGH_CARDS = RANK_0 * 0b1111 << 10  # ten to king
_TOP_OF_WASTE = 4  # cards


@jit
def _steps(features: Ints, first: int, end: int, value: int) -> None:
    """Write a feature for each of 1, 2 and so on, which says whether the value has reached it."""
    for step in range(end - first):
        features[first + step] = 2 * (value > step)


@jit
def _list_waste(context: Context, state: State) -> None:
    """Write the waste into `context.waste_cards`, with its bottom card at 1."""
    size = 0
    for word in range(3):
        slots = state.untouched[word] & context.pile_slots[word]
        while slots and size < state.waste_size:
            size += 1
            context.waste_cards[size] = context.pile[SLOTS_A_WORD * word + lowest_bit(slots)]
            slots &= slots - 1


@jit
def _describe_waste(context: Context, state: State, features: Ints) -> tuple[Bag, int]:
    """Write the waste's features. Returns the waste, and its top few cards."""
    _list_waste(context, state)
    buried, waste, size = read(state.buried_cards), EMPTY, state.waste_size + 0
    for index in range(WASTE_SIZE):
        features[index] = 0
    most_rises = most_fewest = peak_at = jam_at = top_cards = previous = 0
    for height in range(1, size + 1):
        card = context.waste_cards[height] + 0
        related = piles.kindred(context, 1 << card)
        features[_LOWNESS] += 13 - (card & 15)
        features[_OVER_LOWER] += waste[0] & ((1 << card) - (1 << (card & ~15))) != 0
        features[_OVER_CHILD] += waste[0] & related >> 1 != 0
        features[_OVER_PARENT] += waste[0] & related << 1 != 0
        features[_OVER_BOTH_PARENTS] += waste[1] & related << 1 != 0
        features[_ON_NEIGHBOUR] += holds((related << 1 | related >> 1) & CARDS, previous)
        waste, previous = plus(waste, card), card
        rising, fewest = rises(waste), fewest_ends(waste, join(waste, buried))
        # How many bottom parts of the waste have each number of columns to spare.
        features[_PARTS_BY_RISES + min(max(rising - context.columns + 6, 0), 8)] += 1
        features[_PARTS_BY_FEWEST + min(max(fewest - context.columns + 3, 0), 4)] += 1
        if rising > most_rises:
            most_rises, peak_at = rising, height
        if fewest > context.columns and not jam_at:
            jam_at = height
        most_fewest = max(most_fewest, fewest)
        top_cards |= (height > size - _TOP_OF_WASTE) << card
    features[WASTE_SIZE], features[_OVER_PEAK] = size, size - peak_at
    features[_OVER_JAM] = size + 1 - jam_at if jam_at else 0
    features[_WASTE_RISES], features[_UNDUG_RISES] = rises(waste), rises(join(waste, buried))
    _steps(features, MOST_RISES, _MOST_FEWEST, most_rises - context.columns + 6)
    _steps(features, _MOST_FEWEST, COLUMNS_BY_DEPTH, most_fewest - context.columns + 4)
    return waste, top_cards


@jit
def _describe_columns(
    context: Context, state: State, plays: int, features: Ints
) -> tuple[int, int]:
    """Write the columns' features. Returns the pinned heads, and the heads with nothing beneath."""
    for index in range(COLUMNS_BY_DEPTH, GAPS):
        features[index] = 0
    pinned, bare = 0, runs.bare_heads(state) if context.merged_runs else 0
    for column in range(context.columns):
        depth = state.buried[column] + 0
        run = 0 if context.merged_runs else state.runs[column] + 0
        length = columns.length_of(run)
        if depth:
            head = piles.head_of(context, state, column)
            pinned |= 1 << head
            stuck = 0
            for index in range(depth + 1):
                stuck += not holds(plays, context.dealt[column, index] + 0)
            features[COLUMNS_BY_DEPTH + min(depth, 3) - 1] += 1
            features[_COLUMNS_BY_STUCK + min(stuck, 2)] += 1
            features[_BLOCKERS] += context.blockers[column, depth]
            features[_NEXT_PLAYS] += holds(plays, context.dealt[column, depth - 1] + 0)
            features[_KING_BASES] += context.dealt[column, 0] & 15 == 13
            features[_PINNED_RUN_CARDS] += min(length, 5)
        elif run:
            head = columns.card_in(run, length)
            bare |= 1 << head
            features[_BARE_RUN_CARDS] += min(length, 5) * (head & 15 != 13)
            features[_LONE_CARDS] += length == 1
    _steps(features, GAPS, _WHOLE_TABLE, state.gaps + 0)
    return pinned, bare


@jit
def describe(context: Context, state: State, features: Ints) -> None:
    """Write all the features of the position."""
    waste, top_cards = _describe_waste(context, state, features)
    stock, buried, home = (
        read(context.undrawn[state.drawn]),
        read(state.buried_cards),
        read(state.home),
    )
    ends = runs.ends(state) if context.merged_runs else state.ends
    builds, goes_home = piles.kindred(context, ends) >> 1 & CARDS, next_up(home)
    plays = builds | goes_home
    pinned, bare = _describe_columns(context, state, plays, features)

    left, absent = context.pile_end - state.drawn, join(join(waste, stock), buried)
    # The cards that one foundation could take in turn, from where they lie.
    present = ~absent[context.decks - 1] & CARDS | RANK_0
    in_reach = (present + RANK_0 ^ present) & present & CARDS
    deepens_a_hole = next_up(waste) | outnumbering(children(waste), waste) | KINGS
    at = _WHOLE_TABLE
    for value in (
        left,
        max(0, 32 - left),
        max(0, 12 - left),
        max(0, 4 - left),
        rises(absent),
        common(home, CARDS),
        count_bits(home[context.decks - 1] & CARDS),
        count_bits(in_reach),
        common(stock, plays),
        common(stock, deepens_a_hole & ~plays),
        common(stock, next_up(waste) & outnumbering(children(waste), waste)),
        24 * common(stock, plays) // max(left, 1),
    ):
        features[at] = value
        at += 1
    for depth in range(3):
        card = context.waste_cards[state.waste_size - depth] if depth < state.waste_size else 0
        features[at + depth] = 2 * holds(plays, card + 0)
    at += 3

    # Where the cards are, against where their twins and their parents are.
    top = 1 << piles.waste_top(context, state) & CARDS
    places = (stock[0], stock[1], waste[0], waste[1], top_cards, top, buried[0], pinned, bare, ends)
    for cards in places:
        above = piles.kindred(context, cards) << 1
        for value in (
            count_bits(above & stock[0]),
            count_bits(above & stock[1]),
            count_bits(above & waste[0]),
            count_bits(above & waste[1]),
            count_bits(above & buried[0]),
            count_bits(above & ends),
            count_bits(cards & stock[0]),
            count_bits(cards & waste[0]),
            count_bits(cards & in_reach << 1),
            count_bits(cards & goes_home),
            count_bits(cards & LOW_CARDS) - count_bits(cards & _HIGH_CARDS),
            count_bits(cards & KINGS),
        ):
            features[at] = value
            at += 1
