"""Whether there are columns enough to dig out the waste. docs/proofs.md has the argument.

A card is away while in the stock or the waste, and absent while away or buried. It is held while
absent or a pinned head. Each test here may err only by finding room.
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
from josephine.solver.kernel.jit import count_bits, jit, scramble
from josephine.solver.kernel.records import Array, Context, Count, State

COUNTING_STEPS = 100_000  # for one position, after which the strong count finds room


@jit
def rises(absent: Bag) -> int:
    return common(surplus(parents(absent), absent), CARDS)


@jit
def _ends(held: int, maybe_absent: int) -> int:
    # The sum's carry runs up from each held card, through those that may be absent.
    above = held << 1
    return (((above & maybe_absent) + maybe_absent) | above) & ~maybe_absent & CARDS


@jit
def fewest_ends(held: Bag, maybe_absent: Bag) -> int:
    """A lower bound on the columns in use, however the doubtful cards are chosen."""
    return (
        count_bits(_ends(held[0], maybe_absent[0]))
        + count_bits(_ends(held[1], maybe_absent[1]))
        + count_bits(_ends(held[2], maybe_absent[2]))
    )


@jit
def ranks_below(stops: int) -> int:
    return ((stops | RANK_14) - RANK_0) & ~stops & CARDS


@jit
def _fewest_columns(decks: int, held: Bag, maybe_absent: Bag, heads: int) -> int:
    """`fewest_ends`, and the columns of the pinned heads that are below all those ends."""
    first, second = _ends(held[0], maybe_absent[0]), _ends(held[1], maybe_absent[1])
    total, stops = count_bits(first) + count_bits(second), first | second
    if decks > 2:
        total += count_bits(_ends(held[2], maybe_absent[2]))
        stops |= held[1] << 1
    return total + count_bits(ranks_below(stops) & heads)


@jit
def _with(bag: Bag, card: int) -> Bag:
    """The bag with one more card, unless that is 0."""
    return plus(bag, card) if card else bag


@jit
def _bare_columns(decks: int, absent: Bag, held: Bag, landing: int) -> int:
    """Count the cards that outnumber their parents, but for those that may top a foundation.

    `landing`, unless it is 0, has just left the waste, so that nothing lies on it yet.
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
def _order_columns(context: Context, state: State, away: Bag) -> None:
    """Fill `column_at` and `buried_from`. Last come the columns that loosen the bound least."""
    later, left = EMPTY, (1 << context.columns) - 1
    write(context.buried_from[context.columns], later)
    for place in range(context.columns - 1, -1, -1):
        best, best_score, best_cards = place, -1, later
        for column in range(context.columns):
            if holds(left, column) and (context.head_count or column == place):
                cards = later
                for depth in range(state.buried[column]):
                    cards = plus(cards, context.dealt[column, depth] + 0)
                score = 4 * fewest_ends(away, join(away, cards)) + state.buried[column]
                if score > best_score:
                    best, best_score, best_cards = column, score, cards
        later, left = best_cards, left ^ 1 << best
        context.column_at[place] = best
        write(context.buried_from[place], later)
    context.effort += 20 * context.head_count


@jit
def _fitting_slots(context: Context, state: State, away: Bag, landing: int) -> int:
    """Branch and bound on how deep each column is dug: the slots left buried, or -1."""
    decks, room = context.decks, context.columns
    if _bare_columns(decks, away, away, landing) <= room:
        return 0
    # The bound is for the moment before the card lands or the one after, whichever is tighter.
    early = landing if rises(_with(away, landing)) >= rises(away) else 0
    level = place = depth = 0
    write(context.tried_absent[0], away)
    write(context.tried_held[0], away)
    context.tried_heads[0] = 0
    _order_columns(context, state, _with(away, early))
    while True:
        absent, held = read(context.tried_absent[level]), read(context.tried_held[level])
        heads = context.tried_heads[level]
        while place < room and depth == state.buried[context.column_at[place]]:
            place, depth = place + 1, 0
        context.counting_left -= 1
        if context.counting_left < 0:
            return 0
        maybe = _with(join(absent, read(context.buried_from[place])), early)
        if place == room or (
            depth == 0 and _fewest_columns(decks, _with(held, early), maybe, heads) > room
        ):
            if level == 0:
                return -1
            level -= 1
            place, depth = context.tried_place[level], context.tried_depth[level]
            continue
        column, depth = context.column_at[place], depth + 1
        for index in range(depth):
            card = context.dealt[column, index] + 0
            absent, held = plus(absent, card), plus(held, card)
        held = plus(held, context.dealt[column, depth] + 0)
        heads |= context.head_count << context.dealt[column, depth]
        maybe = _with(join(absent, read(context.buried_from[place + 1])), early)
        if _fewest_columns(decks, _with(held, early), maybe, heads) > room:
            continue
        context.tried_place[level], context.tried_depth[level] = place, depth
        level += 1
        if _fewest_columns(decks, _with(held, early), _with(absent, early), heads) <= room and (
            level + _bare_columns(decks, absent, held, landing) <= room
        ):
            slots = 0
            for index in range(level):
                start = context.column_slot[context.column_at[context.tried_place[index]]]
                slots |= ((1 << context.tried_depth[index]) - 1) << start
            return slots
        write(context.tried_absent[level], absent)
        write(context.tried_held[level], held)
        context.tried_heads[level] = heads
        place, depth = place + 1, 0


@jit
def _fits_strongly(
    context: Context, state: State, away: Bag, landing: int, counts: Array[Count]
) -> bool:
    slots = state.untouched[0] & ~context.pile_slots[0]
    third = away[2] | (landing & 7) << 14 | landing >> 3 << 30  # in bits that no card has
    known = counts[scramble(scramble(away[0]) ^ away[1] ^ third << 1) & (len(counts) - 1)]
    context.effort += 1
    # Digging only takes choices away, so both answers outlast the position they were found in.
    if known.away[0] == away[0] and known.away[1] == away[1] and known.away[2] == third:
        if known.slots >= 0 and not known.slots & ~slots:
            return True
        if known.slots < 0 and not slots & known.slots:
            return False
    steps = context.counting_left
    fitting = _fitting_slots(context, state, away, landing)
    context.effort += 5 + steps - context.counting_left
    write(known.away, (away[0], away[1], third))
    known.slots = fitting if fitting >= 0 else ~slots
    return fitting >= 0


@jit
def _fits(
    context: Context, state: State, waste: Bag, landing: int, drawn: int, counts: Array[Count]
) -> bool:
    """Whether there is room with this waste left, as a card lands from it unless that is 0."""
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
    """How far the stock may be drawn before this card must leave the waste.

    `deadline` is that of the card beneath it. One below `state.drawn` has been missed.
    """
    if not (context.cheap_count or context.strong_count):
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
