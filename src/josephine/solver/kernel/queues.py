"""A beam's priority queue: a linked list for each cost, and a bit for each list in use."""

from ctypes import Structure, c_int32, c_int64
from typing import Annotated

from josephine.solver.kernel.jit import jit, lowest_bit
from josephine.solver.kernel.records import Array, Ints, Long, Whole, record

_WORDS = 256
_LISTS = 64 * _WORDS
_FIRST_LIST = _LISTS // 2  # for the first cost queued; costs past an end share the end's list


@record
class Ticket(Structure):
    """The queue's notes on the position at the same place in the pool."""

    next: Whole  # in its list, or -1
    crowding: Whole  # the charge that its cost already includes
    waste_tally: Whole
    outline_tally: Whole


@record
class Queue(Structure):
    """The waiting positions of one layer. All zeros is an empty queue."""

    queued: Long
    pooled: Long  # the places that have been given out
    offset: Long  # from a cost to its list
    lowest_word: Long  # none before it is in use
    in_use: Annotated[Ints, c_int64, _WORDS]
    firsts: Annotated[Ints, c_int32, _LISTS]


@jit
def clear(queue: Queue) -> None:
    queue.queued = queue.pooled = 0
    for word in range(queue.lowest_word, _WORDS):
        queue.in_use[word] = 0


@jit
def put_back(queue: Queue, tickets: Array[Ticket], place: int, cost: int) -> None:
    """Queue a place of the pool at this cost."""
    index = min(max(cost + queue.offset, 0), _LISTS - 1)
    word, bit = index >> 6, index & 63
    # A list that is not in use may hold anything.
    tickets[place].next = queue.firsts[index] | (queue.in_use[word] >> bit & 1) - 1
    queue.firsts[index] = place
    queue.in_use[word] |= 1 << bit
    queue.lowest_word = min(queue.lowest_word, word)
    queue.queued += 1


@jit
def add(queue: Queue, tickets: Array[Ticket], cost: int) -> None:
    """Give out the pool's next place, and queue it at this cost."""
    if not queue.queued:
        queue.offset, queue.lowest_word = _FIRST_LIST - cost, _WORDS
    put_back(queue, tickets, queue.pooled, cost)
    queue.pooled += 1


@jit
def take_cheapest(queue: Queue, tickets: Array[Ticket]) -> tuple[int, int]:
    """Take the cheapest place off a queue that is not empty, and return it with its cost."""
    word = queue.lowest_word
    while not queue.in_use[word]:
        word += 1
    bit = lowest_bit(queue.in_use[word])
    index = 64 * word + bit
    place = queue.firsts[index] + 0
    queue.firsts[index] = following = tickets[place].next + 0
    queue.in_use[word] ^= (following < 0) << bit
    queue.lowest_word = word
    queue.queued -= 1
    return place, index - queue.offset
