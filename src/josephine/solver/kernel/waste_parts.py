"""Remembers what was worked out for each bottom part of the waste, which many positions share.

The part of size n is the waste's lowest n cards. It is stored in a hash table under its slots
together with the buried ones, and the stock's id. Those are all that its deadline and cost depend
on. They are compared in full, so a match is exact.
"""

from josephine.solver.kernel.board.bags import EMPTY, Bag, read, write
from josephine.solver.kernel.jit import bit_length, jit, scramble
from josephine.solver.kernel.records import SLOTS_A_WORD, Array, Context, State, WastePart


@jit
def name_of(context: Context, size: int) -> Bag:
    """Return what the waste's part of that size is stored under.

    The stock's id goes in the third word: a game with a redeal has too few cards to use it.
    """
    low, middle, high = read(context.part_slots[size])
    return low, middle, high | context.stock_id


@jit
def index_of(context: Context, parts: Array[WastePart], size: int) -> int:
    """Return where the waste's part of that size belongs in the table. Another may be there."""
    low, middle, high = name_of(context, size)
    return scramble(low + 3 * middle + 5 * high) & len(parts) - 1


@jit
def place_of(context: Context, parts: Array[WastePart], size: int) -> WastePart:
    return parts[index_of(context, parts, size)]


@jit
def is_known(context: Context, state: State, part: WastePart, size: int) -> bool:
    """Tell whether `part` is the waste's part of that size, and its deadline can be used.

    A missed deadline was not counted to the end, so it says nothing where fewer cards are drawn.
    """
    is_same = read(part.slots) == name_of(context, size)
    return is_same and not (part.is_missed and part.deadline >= state.drawn)


@jit
def clear(context: Context, part: WastePart) -> None:
    """Turn `part` into the part with no cards, which others are built on and none looks up."""
    write(part.slots, EMPTY)
    write(part.waste, EMPTY)
    part.summed = part.cost = part.most_rises = part.most_fewest = part.most_ends = 0
    part.deadline, part.is_missed = context.pile_end, False


@jit
def put_next_draw(context: Context, state: State) -> None:
    """Add the next card of the stock to the waste that `recall` has listed."""
    size, slot = state.waste_size + 1, state.drawn + 0
    write(context.part_slots[size], read(context.part_slots[size - 1]))
    context.part_slots[size][slot // SLOTS_A_WORD] |= 1 << slot % SLOTS_A_WORD
    context.waste_slots[size], context.waste_cards[size] = slot, context.pile[slot]


@jit
def recall(context: Context, state: State, parts: Array[WastePart], most: int) -> int:
    """Find the largest remembered part of at most `most` cards, and return its size, or 0.

    On the way down, it lists the waste's cards and slots in the context. It also gives the strong
    count its allowance of steps for this position.
    """
    context.counting_left = context.counting_steps
    size, word = state.waste_size + 0, 2
    for index in range(3):
        drawn = min(max(state.drawn - SLOTS_A_WORD * index, 0), SLOTS_A_WORD)
        context.part_slots[size][index] = state.untouched[index] & (1 << drawn) - 1
    while size:
        slots = context.part_slots[size]
        while not slots[word]:
            word -= 1
        bit = bit_length(slots[word]) - 1
        context.waste_slots[size] = slot = SLOTS_A_WORD * word + bit
        context.waste_cards[size] = context.pile[slot]
        if size <= most and is_known(context, state, place_of(context, parts, size), size):
            break
        size -= 1
        write(context.part_slots[size], read(slots))
        context.part_slots[size][word] ^= 1 << bit
    return size
