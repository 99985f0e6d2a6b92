"""The kernel's two searches as objects that own their memory and run a slice at a time."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from ctypes import c_int16, c_int64, sizeof
from itertools import accumulate
from math import prod
from typing import Any

from josephine.rules.position import Position
from josephine.solver.arrays import clearing, copying, new_array
from josephine.solver.backends.interface import Kernel
from josephine.solver.kernel.board.piles import NOTHING
from josephine.solver.kernel.proof import NEEDS_ROOM, PAUSED, most_children
from josephine.solver.kernel.queues import Queue, Ticket
from josephine.solver.kernel.records import (
    MOST_MOVES,
    Checkpoint,
    Context,
    Count,
    Seen,
    State,
    TrailEntry,
    WastePart,
)
from josephine.solver.search.codec import encode
from josephine.solver.search.prunings import Pruning
from josephine.solver.search.weights import WeightTable, by_cards_drawn
from josephine.work import Work

_POOL_FOR_EACH_PLACE = 10
_SPARE_POOL = 4 * MOST_MOVES
_FEW_COUNTS, _MOST_COUNTS = 1 << 10, 1 << 16
_BEAM_PARTS, _PROOF_PARTS = 1 << 12, 1 << 13
_FIRST_STACK, _FIRST_SEEN = 2048, 1 << 12
_SEEN_COPIED_AT_ONCE = 1 << 14
_MOST_STACK = 32 << 20  # bytes: a search this deep is lost among shuffles
_SPELT_AT_ONCE = 32
# About twice the cost of a card in the waste, and more where each card has twice the places.
_LARGEST_WHIM, _LARGEST_WHIM_BY_COLOUR = 20, 36
_EFFORT_A_SLICE = 70_000  # one to four milliseconds, more as the tables outgrow the cache


def spelling_out(
    kernel: Kernel, context: Context, state: State, moves: Sequence[int]
) -> Work[list[int]]:
    """Play a search's moves on the state, and return the single moves that they come to."""
    singles = []
    for done, move in enumerate(moves, 1):
        singles += [context.notes[at] for at in range(kernel.spell_out(context, state, move))]
        if done % _SPELT_AT_ONCE == 0:
            yield done / len(moves)
    return singles


class Runner(ABC):
    """One search of one position."""

    _trail: Any

    def __init__(
        self, kernel: Kernel, position: Position, prunings: Pruning, counts: Any = None
    ) -> None:
        """Begin at the position. Searches of the same position may share their `counts`."""
        self._kernel = kernel
        self.counts = counts or (Count * _FEW_COUNTS)()
        self.position = position
        self.context, self._start = encode(position, prunings)
        self._root = State.from_buffer_copy(self._start)  # after its automatic moves
        kernel.spell_out(self.context, self._root, NOTHING)
        self._checkpoint = Checkpoint()
        self.release()

    @property
    def nodes(self) -> int:
        return self.context.nodes

    @property
    def effort(self) -> int:
        return self.context.effort

    def running(self, nodes: int, effort: int) -> Work[int]:
        """Go on for at most this many nodes, and about this much effort.

        Returns a status from `kernel.proof`. NEEDS_ROOM means that it can go no further.
        """
        last_node, last_effort = self.nodes + nodes, self.effort + effort
        while True:
            status = self._search(last_node, min(self.effort + _EFFORT_A_SLICE, last_effort))
            yield 0
            if status != PAUSED or self.nodes >= last_node or self.effort >= last_effort:
                return status

    @abstractmethod
    def _search(self, last_node: int, last_effort: int) -> int:
        """Call the kernel once."""

    @abstractmethod
    def release(self) -> None:
        """Free the arrays."""

    def reading_win(self, longest: int) -> Work[list[int] | None]:
        """Return the single moves of the win that was found, or None if it is too long."""
        moves: list[int] = []
        index = self._checkpoint.last_entry
        while index >= 0:
            if len(moves) == longest:
                return None
            moves.append(self._trail[index].move)
            index = self._trail[index].before
        start = State.from_buffer_copy(self._start)
        return (yield from spelling_out(self._kernel, self.context, start, moves[::-1]))


class BeamRunner(Runner):
    """One beam after another, each begun by `restarting`."""

    _arrays: tuple[Any, ...]

    def take_whims(self, seed: int) -> None:
        """Make the next beams keener to play some cards and less keen on others, at random."""
        context: Any = self.context
        chance, slots = random.Random(seed), range(context.pile_end)
        largest = _LARGEST_WHIM_BY_COLOUR if context.by_colour else _LARGEST_WHIM
        whims = [round(largest * (2 * chance.random() - 1)) for _ in slots]
        context.whims[: len(whims)] = whims
        for column in range(context.columns):
            first, depth = context.column_slot[column], self._start.buried[column]
            context.column_whims[column][1 : depth + 1] = [*accumulate(whims[first:][:depth])]

    def restarting(self, width: int, weights: WeightTable) -> Work[None]:
        self.release()
        yield 0
        self._arrays = tuple(new_array(self._kernel, *shape) for shape in self._shapes(width))
        pools, tickets, queues, self._trail, *tables = self._arrays
        for table in queues, *tables:
            yield from clearing(table)
        self._weights = by_cards_drawn(weights, self.context.pile_end)
        pools[0][0], tickets[0][0] = self._root, Ticket()
        self._checkpoint = Checkpoint(
            width=width, drawn=self._root.drawn, redeals=self._root.redeals
        )

    def release(self) -> None:
        self._arrays, self._trail = (), None

    def bytes_for(self, width: int) -> int:
        return sum(sizeof(kind) * prod(shape) for kind, *shape in self._shapes(width))

    def _shapes(self, width: int) -> list[tuple[Any, ...]]:
        """List the kernel's arrays for a beam of this width, each as its kind and its lengths."""
        pool = width * _POOL_FOR_EACH_PLACE + _SPARE_POOL
        stock, waste = len(self.position.stock), len(self.position.waste)
        layers = stock + self.position.redeals * (stock + waste + 1)
        return [
            (State, 2, pool),
            (Ticket, 2, pool),
            (Queue, 2),
            (TrailEntry, width * layers + pool),
            (c_int64, 1 << pool.bit_length()),
            (c_int16, 16 << width.bit_length()),
            (WastePart, _BEAM_PARTS),
        ]

    def _search(self, last_node: int, last_effort: int) -> int:
        arrays, limits = (*self._arrays, self.counts), (last_node, last_effort)
        return self._kernel.search_beam(
            self.context, self._weights, self._checkpoint, *arrays, *limits
        )


class ProofRunner(Runner):
    """The exhaustive search. Its arrays grow as it needs them, up to `memory` bytes in all."""

    _stack: Any
    _seen: Any
    _parts: Any
    _outgrown: Any  # the last table of seen positions, until it has all been copied

    def __init__(self, kernel: Kernel, position: Position, prunings: Pruning, memory: int) -> None:
        counts = 1 << (memory // 8 // sizeof(Count)).bit_length() >> 1
        super().__init__(kernel, position, prunings, (Count * min(counts, _MOST_COUNTS))())
        self._memory = memory
        self._stack = self._new_array(State, _FIRST_STACK + most_children(len(position.stock)))
        self._trail = self._new_array(TrailEntry, len(self._stack))
        self._seen = (Seen * _FIRST_SEEN)()
        self._copied = 0
        self._parts = (WastePart * _PROOF_PARTS)()
        self._stack[1], self._checkpoint.size = self._root, 2

    def release(self) -> None:
        self._stack = self._trail = self._seen = self._parts = self._outgrown = None

    def running(self, nodes: int, effort: int) -> Work[int]:
        if self._outgrown is not None:
            self._copy_some_seen()
            yield 1
            return PAUSED
        status = yield from super().running(nodes, effort)
        return (yield from self._growing()) if status == NEEDS_ROOM else status

    def _search(self, last_node: int, last_effort: int) -> int:
        limits = last_node, last_effort
        return self._kernel.prove(self.context, self._checkpoint, *self._arrays(), *limits)

    def _arrays(self) -> tuple[Any, ...]:
        return self._stack, self._trail, self._seen, self.counts, self._parts

    def _new_array(self, kind: type, length: int) -> Any:
        return new_array(self._kernel, kind, length, is_lasting=True)

    def _growing(self) -> Work[int]:
        """Double whichever array is full. Returns PAUSED, or NEEDS_ROOM if memory forbids it."""
        spare = self._memory - sum(map(sizeof, self._arrays()))
        if 4 * self._checkpoint.seen >= 3 * len(self._seen):
            if 2 * sizeof(self._seen) > spare:
                return NEEDS_ROOM
            self._outgrown, self._copied = self._seen, 0
            self._seen = self._new_array(Seen, 2 * len(self._seen))
            yield from clearing(self._seen)
        elif 2 * (sizeof(self._stack) + sizeof(self._trail)) > min(spare, _MOST_STACK):
            return NEEDS_ROOM
        else:
            stack = self._new_array(State, 2 * len(self._stack))
            trail = self._new_array(TrailEntry, len(stack))
            yield from copying(self._stack, stack)
            yield from copying(self._trail, trail)
            self._stack, self._trail = stack, trail
        return PAUSED

    def _copy_some_seen(self) -> None:
        count = min(len(self._outgrown) - self._copied, _SEEN_COPIED_AT_ONCE)
        some = (Seen * count).from_buffer(self._outgrown, self._copied * sizeof(Seen))
        self._kernel.copy_seen(some, self._seen)
        self._copied += count
        self.context.effort += count
        if self._copied == len(self._outgrown):
            self._outgrown = None
