"""A position as the numbers that the adviser's network reads. None depends on the stock's order."""

from josephine.solver.kernel import columns, piles, runs
from josephine.solver.kernel.bags import (
    CARDS,
    EMPTY,
    KINGS,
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
from josephine.solver.kernel.column_count import fewest_ends, list_waste, rises
from josephine.solver.kernel.jit import count_bits, jit
from josephine.solver.kernel.records import Game, Ints, State

FEATURES = 192
_LOW, _HIGH = RANK_0 * 0b11110, RANK_0 * 0b1111 << 10  # ace to four, and ten to king
_TOP_OF_WASTE = 4  # cards


@jit
def _steps(features: Ints, at: int, count: int, value: int) -> int:
    """Writes whether the value has reached 1, 2, and so on. Returns where the next feature goes."""
    for step in range(count):
        features[at + step] = 2 * (value > step)
    return at + count


@jit
def _describe_waste(game: Game, state: State, features: Ints) -> tuple[int, Bag, int]:
    """Returns where the next feature goes, the waste, and its top few cards."""
    list_waste(game, state)
    buried, waste, size = read(state.buried_cards), EMPTY, state.waste_size + 0
    for index in range(20):
        features[index] = 0
    most_rises = most_fewest = peak_at = jam_at = top_cards = previous = 0
    for height in range(1, size + 1):
        card = game.waste_cards[height] + 0
        related = piles.kindred(game, 1 << card)
        features[0] += 13 - (card & 15)
        features[1] += waste[0] & ((1 << card) - (1 << (card & ~15))) != 0
        features[2] += waste[0] & related >> 1 != 0
        features[3] += waste[0] & related << 1 != 0
        features[4] += waste[1] & related << 1 != 0
        features[5] += holds((related << 1 | related >> 1) & CARDS, previous)
        waste, previous = plus(waste, card), card
        rising, fewest = rises(waste), fewest_ends(waste, join(waste, buried))
        # How many bottom parts of the waste have each number of columns to spare.
        features[6 + min(max(rising - game.columns + 6, 0), 8)] += 1
        features[15 + min(max(fewest - game.columns + 3, 0), 4)] += 1
        if rising > most_rises:
            most_rises, peak_at = rising, height
        if fewest > game.columns and not jam_at:
            jam_at = height
        most_fewest = max(most_fewest, fewest)
        top_cards |= (height > size - _TOP_OF_WASTE) << card
    features[20], features[21] = size, size - peak_at
    features[22] = size + 1 - jam_at if jam_at else 0
    features[23], features[24] = rises(waste), rises(join(waste, buried))
    at = _steps(features, 25, 9, most_rises - game.columns + 6)
    return _steps(features, at, 6, most_fewest - game.columns + 4), waste, top_cards


@jit
def _describe_columns(
    game: Game, state: State, plays: int, features: Ints, at: int
) -> tuple[int, int, int]:
    """Returns where the next feature goes, the pinned heads, and the bare ones."""
    for index in range(at, at + 12):
        features[index] = 0
    pinned, bare = 0, runs.bare_heads(state) if game.merged_runs else 0
    for column in range(game.columns):
        depth = state.buried[column] + 0
        run = 0 if game.merged_runs else state.runs[column] + 0
        length = columns.length_of(run)
        if depth:
            head = piles.head_of(game, state, column)
            pinned |= 1 << head
            stuck = 0
            for index in range(depth + 1):
                stuck += not holds(plays, game.dealt[column, index] + 0)
            features[at + min(depth, 3) - 1] += 1
            features[at + 3 + min(stuck, 2)] += 1
            features[at + 6] += game.blockers[column, depth]
            features[at + 7] += holds(plays, game.dealt[column, depth - 1] + 0)
            features[at + 8] += game.dealt[column, 0] & 15 == 13
            features[at + 9] += min(length, 5)
        elif run:
            head = columns.card_in(run, length)
            bare |= 1 << head
            features[at + 10] += min(length, 5) * (head & 15 != 13)
            features[at + 11] += length == 1
    return _steps(features, at + 12, 4, state.gaps + 0), pinned, bare


@jit
def describe(game: Game, state: State, features: Ints) -> None:
    at, waste, top_cards = _describe_waste(game, state, features)
    stock, buried, home = (
        read(game.undrawn[state.drawn]),
        read(state.buried_cards),
        read(state.home),
    )
    ends = runs.ends(state) if game.merged_runs else columns.ends(game, state)
    builds, goes_home = piles.kindred(game, ends) >> 1 & CARDS, next_up(home)
    plays = builds | goes_home
    at, pinned, bare = _describe_columns(game, state, plays, features, at)

    left, absent = game.pile_end - state.drawn, join(join(waste, stock), buried)
    # The cards that one foundation could take in turn, from where they lie.
    present = ~absent[game.decks - 1] & CARDS | RANK_0
    in_reach = (present + RANK_0 ^ present) & present & CARDS
    deepens_a_hole = next_up(waste) | outnumbering(children(waste), waste) | KINGS
    for value in (
        left,
        max(0, 32 - left),
        max(0, 12 - left),
        max(0, 4 - left),
        rises(absent),
        common(home, CARDS),
        count_bits(home[game.decks - 1] & CARDS),
        count_bits(in_reach),
        common(stock, plays),
        common(stock, deepens_a_hole & ~plays),
        common(stock, next_up(waste) & outnumbering(children(waste), waste)),
        24 * common(stock, plays) // max(left, 1),
    ):
        features[at] = value
        at += 1
    for depth in range(3):
        card = game.waste_cards[state.waste_size - depth] if depth < state.waste_size else 0
        features[at + depth] = 2 * holds(plays, card + 0)
    at += 3

    # Where the cards are, against where their twins and their parents are.
    top = 1 << piles.waste_top(game, state) & CARDS
    places = (stock[0], stock[1], waste[0], waste[1], top_cards, top, buried[0], pinned, bare, ends)
    for cards in places:
        above = piles.kindred(game, cards) << 1
        features[at + 0] = count_bits(above & stock[0])
        features[at + 1] = count_bits(above & stock[1])
        features[at + 2] = count_bits(above & waste[0])
        features[at + 3] = count_bits(above & waste[1])
        features[at + 4] = count_bits(above & buried[0])
        features[at + 5] = count_bits(above & ends)
        features[at + 6] = count_bits(cards & stock[0])
        features[at + 7] = count_bits(cards & waste[0])
        features[at + 8] = count_bits(cards & in_reach << 1)
        features[at + 9] = count_bits(cards & goes_home)
        features[at + 10] = count_bits(cards & _LOW) - count_bits(cards & _HIGH)
        features[at + 11] = count_bits(cards & KINGS)
        at += 12
