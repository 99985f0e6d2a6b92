"""Counts whether there are columns enough to dig out the waste. docs/proofs.md has the argument.

A card is away while it is in the stock or the waste. It is absent while it is away or buried. It is
held while it is absent or a pinned head: either way, it is not lying on a parent.

If a rank has more absent copies than the rank above, some copy of the higher rank has no child to
cover it, and so ends a column. That is a rise, and there cannot be more rises than columns. The
cheap count lets each buried card be present or absent, whichever gives fewer rises. The strong
count tries each depth to which each column could be dug. A test here may find room where there is
none, but never the reverse.
"""

from josephine.solver.kernel.board.bags import (
    CARDS,
    EMPTY,
    RANK_0,
    RANK_14,
    SUIT,
    Bag,
    children,
    common,
    holds,
    join,
    parents,
    plus,
    read,
    surplus,
    write,
)
from josephine.solver.kernel.jit import count_bits, jit, lowest_bit, scramble
from josephine.solver.kernel.records import ANSWERS, RECENT_FITS, Array, Context, Count, Ints, State


@jit
def rises(absent: Bag) -> int:
    """Count the cards that must end a column while exactly these cards are absent."""
    return common(surplus(parents(absent), absent), CARDS)


@jit
def _ends(held: int, maybe_absent: int) -> int:
    """Return the cards that a column must end at or below, for one copy of each suit.

    Above each held card, that is the first rank that is certainly present.
    """
    # The sum's carry runs up from each held card, through those that may be absent.
    above = held << 1
    return (((above & maybe_absent) + maybe_absent) | above) & ~maybe_absent & CARDS


@jit
def fewest_ends(held: Bag, maybe_absent: Bag) -> int:
    """Return a lower bound on the columns in use, whichever of the doubtful cards are absent."""
    return (
        count_bits(_ends(held[0], maybe_absent[0]))
        + count_bits(_ends(held[1], maybe_absent[1]))
        + count_bits(_ends(held[2], maybe_absent[2]))
    )


@jit
def ranks_below(stops: int) -> int:
    """Return the ranks of each suit from the ace up to its lowest card in `stops`, left out."""
    return ((stops | RANK_14) - RANK_0) & ~stops & CARDS


@jit
def _fewest_columns(decks: int, held: Bag, maybe_absent: Bag, heads: int) -> int:
    """Return `fewest_ends`, plus a column for each pinned head that is below all its suit's ends.

    Such a head's column cannot be one of those already counted: see HEAD_COUNT in docs/proofs.md.
    """
    first, second = _ends(held[0], maybe_absent[0]), _ends(held[1], maybe_absent[1])
    total = count_bits(first) + count_bits(second) + count_bits(_ends(held[2], maybe_absent[2]))
    stops = first | second | (held[1] << 1 if decks > 2 else 0)
    return total + count_bits(ranks_below(stops) & heads)


@jit
def _with(bag: Bag, card: int) -> Bag:
    """Return the bag with the card added. Card 0 stands for none."""
    return plus(bag, card) if card else bag


@jit
def _bare_columns(decks: int, absent: Bag, held: Bag, landing: int) -> int:
    """Count the columns needed by loose cards that have no parent to lie on.

    Such an orphan needs a column of its own, unless it could be the top card of a foundation. Each
    foundation saves one orphan, among the ranks that it could have reached.

    `landing`, unless it is 0, is a card that has just left the waste. It needs a place like any
    other, but nothing lies on it yet.
    """
    absent = _with(absent, landing)
    no_parent = absent[0] | RANK_14, absent[1] | RANK_14, absent[2] | RANK_14 * (decks - 2)
    orphans = surplus(children(no_parent), held)
    held = _with(held, landing)
    # How high one foundation of a suit can be, and two, and three.
    one = ranks_below(held[1] if decks == 2 else held[2])
    two = ranks_below(held[0] if decks == 2 else held[1])
    three = 0 if decks == 2 else ranks_below(held[0])
    total, any_orphan = common(orphans, CARDS), orphans[0] | orphans[1] | orphans[2]
    for shift in (0, 16, 32, 48):
        suit = (SUIT >> 1) << shift
        saved = min(common(orphans, one & suit), 1 + common(orphans, two & suit))
        saved = min(saved, 2 + (any_orphan & three & suit != 0))
        if holds((one | RANK_0) << 1 & suit, landing):
            # If it went home, its foundation serves both it and its child.
            served = any_orphan & 3 << landing - 1 & CARDS
            reach = suit & (one if decks > 2 or holds((two | RANK_0) << 1, landing) else two)
            others = common(orphans, reach) - count_bits(served & reach)
            saved = max(saved, count_bits(served) + min(others, decks - 1))
        total -= saved
    return total


@jit
def _option(rows: Ints, option: int) -> Bag:
    return rows[0, option], rows[1, option], rows[2, option]


@jit
def _set_option(rows: Ints, option: int, bag: Bag) -> None:
    rows[0, option], rows[1, option], rows[2, option] = bag


@jit
def _list_options(context: Context, state: State, away: Bag) -> int:
    """List the strong count's options, and return how many there are.

    An option is a column, with a depth to which it stays buried. The bound must treat the cards of
    every later column as doubtful, so the columns whose cards weaken it least are put last.
    """
    left = count = 0
    for column in range(context.columns):
        cards = EMPTY
        for depth in range(state.buried[column]):
            cards = plus(cards, context.dealt[column, depth] + 0)
        _set_option(context.column_cards, column, cards)
        left, count = left | (state.buried[column] > 0) << column, count + state.buried[column]
    later, end = EMPTY, count
    while left:
        best, maybe, rest = 0, join(away, later), left
        while rest:
            column, rest = lowest_bit(rest), rest & rest - 1
            fewest = fewest_ends(away, join(maybe, _option(context.column_cards, column)))
            best = max(best, (4 * fewest + state.buried[column]) << 4 | 15 - column)
        column = 15 - (best & 15)
        first, cards = end - state.buried[column], EMPTY
        for depth in range(state.buried[column]):
            cards = plus(cards, context.dealt[column, depth] + 0)
            head = context.dealt[column, depth + 1] + 0
            _set_option(context.option_absent, first + depth, cards)
            _set_option(context.option_held, first + depth, plus(cards, head))
            _set_option(context.option_maybe, first + depth, join(cards, later))
            context.option_head[first + depth] = context.head_count << head
            context.option_slots[first + depth] = (2 << depth) - 1 << context.column_slot[column]
            context.option_next[first + depth] = end
        later, left, end = join(later, cards), left ^ 1 << column, first
    context.effort += 10
    return count


@jit
def _hopeful_options(
    context: Context, absent: Bag, held: Bag, heads: int, first: int, end: int
) -> int:
    """Return a bit for each option from `first` to `end` that the bound does not rule out."""
    hopeful, option, stop = 0, first & 60, end + 3 & 60
    # Whole blocks of four, with no branch, suit vector instructions. With `range` in place of
    # `while`, numba would fetch each option on its own.
    while option < stop:
        fewest = _fewest_columns(
            context.decks,
            join(held, _option(context.option_held, option)),
            join(absent, _option(context.option_maybe, option)),
            heads | context.option_head[option],
        )
        hopeful |= (fewest <= context.columns) << option
        option += 1
    context.effort += 2 + (end - first >> 2)
    return hopeful & (1 << end) - (1 << first)


@jit
def _has_room(
    context: Context, absent: Bag, held: Bag, heads: int, pinned: int, early: int, landing: int
) -> bool:
    """Tell whether the columns suffice, once every column's depth has been settled.

    `pinned` columns still have buried cards. `early` is the landing card if the moment before it
    lands is the tighter one, or else 0.
    """
    decks, room = context.decks, context.columns
    return _fewest_columns(decks, _with(held, early), _with(absent, early), heads) <= room and (
        pinned + _bare_columns(decks, absent, held, landing) <= room
    )


@jit
def _fits_as_dug(
    context: Context, state: State, away: Bag, early: int, landing: int, slots: int
) -> bool:
    """Tell whether there is room if the columns are dug until only these slots stay buried."""
    absent, held, heads, pinned = away, away, 0, 0
    for column in range(context.columns):
        depth = count_bits(slots >> context.column_slot[column] & (1 << state.buried[column]) - 1)
        if depth:
            for index in range(depth):
                card = context.dealt[column, index] + 0
                absent, held = plus(absent, card), plus(held, card)
            head = context.dealt[column, depth] + 0
            held, heads, pinned = plus(held, head), heads | context.head_count << head, pinned + 1
    context.effort += 4
    return _has_room(context, absent, held, heads, pinned, early, landing)


@jit
def _note_fit(context: Context, index: int, slots: int) -> None:
    """Put these slots first among the recent fits, in place of the one at that index."""
    for place in range(index, 0, -1):
        context.recent_fits[place] = context.recent_fits[place - 1]
    context.recent_fits[0] = slots


@jit
def _fitting_slots(context: Context, state: State, away: Bag, landing: int) -> int:
    """Find a way to dig the columns that leaves room. Return the slots left buried, or -1 if none.

    This is a branch and bound over the options. If it runs out of steps it returns 0, as if there
    were room.
    """
    if _bare_columns(context.decks, away, away, landing) <= context.columns:
        return 0
    # The bound is for the moment before the card lands or the one after, whichever is tighter.
    early = landing if rises(_with(away, landing)) >= rises(away) else 0
    # What made room for one waste often does for the next.
    for index in range(RECENT_FITS):
        slots = context.recent_fits[index]
        if _fits_as_dug(context, state, away, early, landing, slots):
            _note_fit(context, index, slots)
            return slots & state.untouched[0]
    end = _list_options(context, state, _with(away, early))
    absent, held, heads, slots, level, first = away, away, 0, 0, 0, 0
    while context.counting_left > 0:
        context.counting_left -= 1
        write(context.tried_absent[level], absent)
        write(context.tried_held[level], held)
        context.tried_heads[level], context.tried_slots[level] = heads, slots
        options = _hopeful_options(
            context, _with(absent, early), _with(held, early), heads, first, end
        )
        while not options:
            if level == 0:
                return -1
            level -= 1
            options = context.untried[level]
        option, context.untried[level] = lowest_bit(options), options & options - 1
        absent = join(read(context.tried_absent[level]), _option(context.option_absent, option))
        held = join(read(context.tried_held[level]), _option(context.option_held, option))
        heads = context.tried_heads[level] | context.option_head[option]
        slots = context.tried_slots[level] | context.option_slots[option]
        level, first = level + 1, context.option_next[option]
        if _has_room(context, absent, held, heads, level, early, landing):
            _note_fit(context, RECENT_FITS - 1, slots)
            return slots
    return 0


@jit
def _fits_strongly(
    context: Context, state: State, away: Bag, landing: int, counts: Array[Count]
) -> bool:
    """Tell whether the strong count finds room, from its remembered answers if they serve."""
    slots = state.untouched[0] & ~context.pile_slots[0]
    third = away[2] | (landing & 7) << 14 | landing >> 3 << 30  # in bits that no card has
    known = counts[scramble(scramble(away[0]) ^ away[1] ^ third << 1) & (len(counts) - 1)]
    context.effort += 1
    # Room found with some slots buried serves any position that still has them all buried. And no
    # room means none in any position that has been dug further.
    same = read(known.away) == (away[0], away[1], third)
    if same:
        for index in range(ANSWERS):
            answer = known.answers[index]
            if not (slots & answer if answer < 0 else answer & ~slots):
                return answer >= 0
    fitting = _fitting_slots(context, state, away, landing)
    context.effort += 5
    answer = fitting if fitting >= 0 else ~slots
    write(known.away, (away[0], away[1], third))
    for index in range(ANSWERS - 1, -1, -1):
        known.answers[index] = known.answers[index - 1] if same and index else answer
    return fitting >= 0


@jit
def _fits(
    context: Context, state: State, waste: Bag, landing: int, drawn: int, counts: Array[Count]
) -> bool:
    """Tell whether there is room with this much of the waste left, and the stock drawn this far.

    `landing`, unless it is 0, is the card that has just left the top of that waste.
    """
    away = join(waste, read(context.undrawn[drawn]))
    before = _with(away, landing)
    if rises(before) + (landing > 0) <= context.columns:
        return True
    buried = read(state.buried_cards)
    if context.cheap_count and (
        fewest_ends(before, join(before, buried)) > context.columns
        or fewest_ends(away, join(away, buried)) > context.columns
    ):
        return False
    return not context.strong_count or _fits_strongly(context, state, away, landing, counts)


@jit
def deadline_with(
    context: Context, state: State, beneath: Bag, card: int, deadline: int, counts: Array[Count]
) -> int:
    """Return the card's deadline: how far the stock may be drawn before it must leave the waste.

    Each draw brings a card that must find a place before this one can be reached. `beneath` is the
    waste under the card, and `deadline` is that of the card just under it, which this one cannot
    outlast. A result below `state.drawn` means that it is already too late.

    While a redeal is left, no card has a deadline: it may be reached in the next pass.
    """
    if state.redeals or not (context.cheap_count or context.strong_count):
        return deadline
    landing = card * context.landing_count
    waste, latest = beneath if landing else plus(beneath, card), deadline
    while latest >= state.drawn and not (
        _fits(context, state, waste, landing, latest, counts)
        and (
            landing > 0
            or latest == deadline
            or _fits(context, state, beneath, landing, latest, counts)
        )
    ):
        latest -= 1
    return latest
