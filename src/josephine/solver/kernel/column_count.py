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
    join,
    parents,
    plus,
    read,
    surplus,
    write,
)
from josephine.solver.kernel.jit import count_bits, jit, lowest_bit, scramble
from josephine.solver.kernel.records import SLOTS_A_WORD, Array, Context, Count, State

COUNTING_STEPS = 100_000  # for one position, after which the strong count finds room


@jit
def rises(absent: Bag) -> int:
    return common(surplus(parents(absent), absent), CARDS)


@jit
def _fewest_ends(held: int, maybe_absent: int) -> int:
    # The sum's carry runs up from each held card, through those that may be absent.
    above = held << 1
    return count_bits((((above & maybe_absent) + maybe_absent) | above) & ~maybe_absent & CARDS)


@jit
def fewest_ends(held: Bag, maybe_absent: Bag) -> int:
    """A lower bound on the columns in use, however the doubtful cards are chosen."""
    return (
        _fewest_ends(held[0], maybe_absent[0])
        + _fewest_ends(held[1], maybe_absent[1])
        + _fewest_ends(held[2], maybe_absent[2])
    )


@jit
def _ranks_below(stops: int) -> int:
    return ((stops | RANK_14) - RANK_0) & ~stops & CARDS


@jit
def _bare_columns(decks: int, absent: Bag, held: Bag) -> int:
    """Count the cards that outnumber their parents, but for those that may top a foundation."""
    no_parent = absent[0] | RANK_14, absent[1] | RANK_14, absent[2] | RANK_14 * (decks - 2)
    orphans = surplus(children(no_parent), held)
    # How high one foundation of a suit can be, and two, and three.
    one = _ranks_below(held[1] if decks == 2 else held[2])
    two = _ranks_below(held[0] if decks == 2 else held[1])
    three = 0 if decks == 2 else _ranks_below(held[0])
    total = common(orphans, CARDS)
    for shift in (0, 16, 32, 48):
        suit = (SUIT >> 1) << shift
        saved = min(common(orphans, one & suit), 1 + common(orphans, two & suit))
        total -= min(saved, 2 + ((orphans[0] | orphans[1] | orphans[2]) & three & suit != 0))
    return total


@jit
def _fitting_slots(context: Context, state: State, away: Bag) -> int:
    """Branch and bound on how deep each column is dug: the slots left buried, or -1."""
    level = 0
    column, depth = 0, 0
    write(context.tried_absent[0], away)
    write(context.tried_held[0], away)
    if _bare_columns(context.decks, away, away) <= context.columns:
        return 0
    while True:
        absent, held = read(context.tried_absent[level]), read(context.tried_held[level])
        while column < context.columns and depth == state.buried[column]:
            column, depth = column + 1, 0
        context.counting_left -= 1
        if context.counting_left < 0:
            return 0
        later = read(context.buried_from[column])
        if column == context.columns or fewest_ends(held, join(absent, later)) > context.columns:
            if level == 0:
                return -1
            level -= 1
            column, depth = context.tried_column[level], context.tried_depth[level]
            continue
        depth += 1
        for index in range(depth):
            card = context.dealt[column, index] + 0
            absent, held = plus(absent, card), plus(held, card)
        held = plus(held, context.dealt[column, depth] + 0)
        later = read(context.buried_from[column + 1])
        if fewest_ends(held, join(absent, later)) > context.columns:
            continue
        context.tried_column[level], context.tried_depth[level] = column, depth
        level += 1
        if fewest_ends(held, absent) <= context.columns and (
            level + _bare_columns(context.decks, absent, held) <= context.columns
        ):
            slots = 0
            for index in range(level):
                start = context.column_slot[context.tried_column[index]]
                slots |= ((1 << context.tried_depth[index]) - 1) << start
            return slots
        write(context.tried_absent[level], absent)
        write(context.tried_held[level], held)
        column, depth = column + 1, 0


@jit
def _fits_strongly(context: Context, state: State, away: Bag, counts: Array[Count]) -> bool:
    slots = state.untouched[0] & ~context.pile_slots[0]
    known = counts[scramble(scramble(away[0]) ^ away[1] ^ away[2] << 1) & (len(counts) - 1)]
    context.effort += 1
    # Digging only takes choices away, so both answers outlast the position they were found in.
    if known.away[0] == away[0] and known.away[1] == away[1] and known.away[2] == away[2]:
        if known.slots >= 0 and not known.slots & ~slots:
            return True
        if known.slots < 0 and not slots & known.slots:
            return False
    later = EMPTY
    write(context.buried_from[context.columns], later)
    for column in range(context.columns - 1, -1, -1):
        for depth in range(state.buried[column]):
            later = plus(later, context.dealt[column, depth] + 0)
        write(context.buried_from[column], later)
    steps = context.counting_left
    fitting = _fitting_slots(context, state, away)
    context.effort += 5 + steps - context.counting_left
    write(known.away, away)
    known.slots = fitting if fitting >= 0 else ~slots
    return fitting >= 0


@jit
def _fits(context: Context, state: State, waste: Bag, drawn: int, counts: Array[Count]) -> bool:
    away = join(waste, read(context.undrawn[drawn]))
    if rises(away) <= context.columns:
        return True
    if (
        context.cheap_count
        and fewest_ends(away, join(away, read(state.buried_cards))) > context.columns
    ):
        return False
    return not context.strong_count or _fits_strongly(context, state, away, counts)


@jit
def list_waste(context: Context, state: State) -> None:
    """Fills `context.waste_cards`, from 1 up."""
    size = 0
    for word in range(3):
        slots = state.untouched[word] & context.pile_slots[word]
        while slots and size < state.waste_size:
            size += 1
            context.waste_cards[size] = context.pile[SLOTS_A_WORD * word + lowest_bit(slots)]
            slots &= slots - 1
    context.counting_left = COUNTING_STEPS


@jit
def deadline_with(
    context: Context, state: State, beneath: Bag, card: int, deadline: int, counts: Array[Count]
) -> int:
    """How far the stock may be drawn before this card must leave the waste.

    `deadline` is that of the card beneath it. One below `state.drawn` has been missed.
    """
    if not (context.cheap_count or context.strong_count):
        return deadline
    with_card, latest = plus(beneath, card), deadline
    while latest >= state.drawn and not (
        _fits(context, state, with_card, latest, counts)
        and (latest == deadline or _fits(context, state, beneath, latest, counts))
    ):
        latest -= 1
    return latest
