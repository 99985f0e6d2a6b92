"""Estimates the columns in use where cards build on the other colour. No proof rests on it."""

from josephine.solver.kernel.board.bags import CARDS, SUIT, Bag
from josephine.solver.kernel.column_count import ranks_below
from josephine.solver.kernel.jit import count_bits, jit


@jit
def _of_colour(once: int, twice: int, suit: int, other: int) -> int:
    """Count the copies of each rank in the two suits of a colour, as four masks in one word.

    The masks have the ranks that are held at least once, twice, three times and four times.
    """
    a, b = once >> 16 * suit & SUIT, once >> 16 * other & SUIT
    aa, bb = twice >> 16 * suit & SUIT, twice >> 16 * other & SUIT
    return a | b | (aa | bb | a & b) << 16 | (a & bb | aa & b) << 32 | (aa & bb) << 48


@jit
def colour_ends(absent: Bag) -> int:
    """Estimate how many cards must end a column while these are absent from two decks.

    Every card that could go home is taken to have gone. Each other card ends a column unless there
    is a card of the rank below, in the other colour, to cover it.
    """
    on_one, on_both = ranks_below(absent[1]), ranks_below(absent[0])
    once = CARDS & ~(absent[1] | on_both | absent[0] & on_one)
    twice = CARDS & ~(absent[0] | on_one)
    black, red = _of_colour(once, twice, 0, 3), _of_colour(once, twice, 1, 2)
    return count_bits(black & ~(red << 1)) + count_bits(red & ~(black << 1))
