"""The shuffle of `rules/deal.py`, for deal numbers from 32,000 to 2**32 - 1.

Seeding Python's Mersenne Twister is a chain of 1,247 multiplications, so many deals are seeded side
by side, which the compiler turns into vector instructions.
"""

from ctypes import Structure, c_int8, c_int32, c_uint32
from typing import Annotated

from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.records import MOST_CARDS, Ints, Rows, record

_LANES = 64
_WORDS, _MIDDLE = 624, 397
_LOW_32 = 0xFFFF_FFFF


@record
class Twisters(Structure):
    """Mersenne Twisters side by side, one in each lane."""

    seeds: Annotated[Ints, c_uint32, _LANES]
    state: Annotated[Rows, c_uint32, _WORDS, _LANES]
    swaps: Annotated[Rows, c_int32, MOST_CARDS, _LANES]
    unshuffled: Annotated[Ints, c_int8, MOST_CARDS]


@jit
def _folded(word: int) -> int:
    return word ^ word >> 30


@jit
def _seed(twisters: Twisters) -> None:
    state, plain = twisters.state, 19650218
    for lane in range(_LANES):
        state[0][lane] = plain
    for index in range(1, _WORDS):
        plain = 1812433253 * _folded(plain) + index & _LOW_32
        for lane in range(_LANES):
            mixed = _folded(state[index - 1][lane] + 0) * 1664525
            state[index][lane] = (plain ^ mixed) + (twisters.seeds[lane] + 0)
    for lane in range(_LANES):
        mixed = _folded(state[_WORDS - 1][lane] + 0) * 1664525
        state[1][lane] = (state[1][lane] + 0 ^ mixed) + (twisters.seeds[lane] + 0)
    for index in range(2, _WORDS):
        for lane in range(_LANES):
            mixed = _folded(state[index - 1][lane] + 0) * 1566083941
            state[index][lane] = (state[index][lane] + 0 ^ mixed) - index
    for lane in range(_LANES):
        mixed = _folded(state[_WORDS - 1][lane] + 0) * 1566083941
        state[1][lane] = (state[1][lane] + 0 ^ mixed) - 1
        state[0][lane] = 1 << 31


@jit
def _twisted(word: int, following: int, distant: int) -> int:
    joined = word & 1 << 31 | following & (1 << 31) - 1
    return distant ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF


@jit
def _twist(twisters: Twisters, words: int) -> None:
    """Advance the first `words` words of each generator's state, since the rest is never read."""
    state = twisters.state
    for index in range(min(words, _WORDS - _MIDDLE)):
        for lane in range(_LANES):
            state[index][lane] = _twisted(
                state[index][lane] + 0, state[index + 1][lane] + 0, state[index + _MIDDLE][lane] + 0
            )
    for index in range(_WORDS - _MIDDLE, words):
        for lane in range(_LANES):
            distant = state[index + _MIDDLE - _WORDS][lane] + 0
            state[index][lane] = _twisted(
                state[index][lane] + 0, state[index + 1][lane] + 0, distant
            )


@jit
def _tempered(word: int) -> int:
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18


@jit
def _choose_swaps(twisters: Twisters, cards: int) -> None:
    _seed(twisters)
    _twist(twisters, 2 * cards)
    for place in range(cards):
        for lane in range(_LANES):
            high = _tempered(twisters.state[2 * place][lane] + 0) >> 5
            low = _tempered(twisters.state[2 * place + 1][lane] + 0) >> 6
            fraction = (high << 26 | low) * 2.0**-53
            # The deck is the shuffled list backwards.
            twisters.swaps[place][lane] = cards - 1 - int(fraction * (cards - place))


@jit
def shuffle_decks(twisters: Twisters, numbers: Ints, decks: Rows) -> None:
    """Shuffle a row of `decks` for each number. `twisters.unshuffled` is the pack, backwards."""
    for first in range(0, len(numbers), _LANES):
        lanes, cards = min(_LANES, len(numbers) - first), len(decks[first])
        for lane in range(lanes):
            twisters.seeds[lane] = numbers[first + lane]
        _choose_swaps(twisters, cards)
        for lane in range(lanes):
            deck = decks[first + lane]
            for place in range(cards):
                deck[place] = twisters.unshuffled[place]
            for place in range(cards):
                other = twisters.swaps[place][lane] & 255
                deck[place], deck[other] = deck[other], deck[place]
