"""The kernel's two searches as objects that own their memory and run a slice at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from josephine.rules.position import Position
from josephine.solver.kernel import entry
from josephine.solver.kernel.piles import NOTHING
from josephine.solver.kernel.proof import MOST_CHILDREN, NEEDS_ROOM, PAUSED
from josephine.solver.kernel.records import MOST_MOVES, Count, Progress, Seen, Step, dtype_of
from josephine.solver.search.codec import STATE, Records, encode
from josephine.solver.search.prunings import Pruning
from josephine.solver.search.weights import WEIGHTS, by_draw

COUNT, PROGRESS, SEEN, STEP = (dtype_of(record) for record in (Count, Progress, Seen, Step))

_POOL_FOR_EACH_PLACE = 10
_SPARE_POOL = 4 * MOST_MOVES
_BEAM_COUNTS, _MOST_COUNTS = 1 << 14, 1 << 16
_SEEN_COPIED_AT_ONCE = 1 << 14
_MOST_STACK = 32 << 20  # bytes: a search this deep is lost among shuffles, and slow to copy


def spelt_out(game: np.void, state: np.void, steps: Iterable[int]) -> list[int]:
    """Plays a search's steps on the state, and gives the single moves that they come to."""
    singles = []
    for step in steps:
        singles += game["notes"][: entry.spell_out(game, state, step)].tolist()
    return singles


class Search(ABC):
    """`run` returns a status from `kernel.proof`. NEEDS_ROOM means that it can go no further."""

    def __init__(self, position: Position, prunings: Pruning) -> None:
        self.position = position
        self.games, self.states = encode(position, prunings)
        self.game = self.games[0]
        # The position after its automatic moves.
        self._start = self.states.copy()
        entry.spell_out(self.game, self._start[0], NOTHING)
        self._progress = np.zeros(1, PROGRESS)[0]
        self._trail = np.empty(0, STEP)

    @property
    def nodes(self) -> int:
        return int(self.game["nodes"])

    @property
    def effort(self) -> int:
        return int(self.game["effort"])

    @abstractmethod
    def run(self, nodes: int, effort: int) -> int:
        """Goes on for at most this many nodes, and about this much effort."""

    def win(self, longest: int) -> list[int] | None:
        """The kernel's single moves, from a search that has won. None if there are too many."""
        steps: list[int] = []
        index = int(self._progress["last_step"])
        while index >= 0:
            if len(steps) == longest:
                return None
            step, index = self._trail.item(index)
            steps.append(step)
        return spelt_out(self.game, self.states.copy()[0], reversed(steps))


class Beam(Search):
    """One beam after another, each begun by `restart`."""

    _arrays: tuple[Any, ...]

    def restart(self, width: int, weights: NDArray[np.float64]) -> None:
        self.release()
        pile_end, drawn = int(self.game["pile_end"]), int(self._start["drawn"][0])
        pool, trail, table = self._sizes(width)
        pools, heaps = np.empty((2, pool), STATE), np.empty((2, pool), np.int64)
        self._trail = np.empty(trail, STEP)
        tallies, counts = np.zeros(table, np.int64), np.zeros(_BEAM_COUNTS, COUNT)
        self._arrays = pools, heaps, self._trail, tallies, counts
        self._weights = by_draw(weights, self.position.variant, pile_end)
        side = drawn & 1
        pools[side, 0], heaps[side, 0] = self._start[0], 0
        self._progress = progress = np.zeros(1, PROGRESS)[0]
        progress["width"], progress["drawn"] = width, drawn
        progress["pooled"][side] = progress["queued"][side] = 1

    def release(self) -> None:
        self._arrays = ()
        self._trail, self._weights = np.empty(0, STEP), np.empty(0, WEIGHTS)

    def bytes_for(self, width: int) -> int:
        pool, trail, table = self._sizes(width)
        pools_and_heaps = 2 * pool * (STATE.itemsize + 8)
        return pools_and_heaps + trail * STEP.itemsize + table * 8 + _BEAM_COUNTS * COUNT.itemsize

    def _sizes(self, width: int) -> tuple[int, int, int]:
        pool = width * _POOL_FOR_EACH_PLACE + _SPARE_POOL
        return pool, width * len(self.position.stock) + pool, 2 << pool.bit_length()

    def run(self, nodes: int, effort: int) -> int:
        limits = self.nodes + nodes, self.effort + effort
        status: int = entry.search_beam(
            self.game, self._weights, self._progress, *self._arrays, *limits
        )
        return status


class Proof(Search):
    """The exhaustive search. Its arrays grow as it needs them, up to `memory` bytes in all."""

    def __init__(self, position: Position, prunings: Pruning, memory: int) -> None:
        super().__init__(position, prunings)
        self._memory = memory
        self._stack = np.empty(MOST_CHILDREN + 1024, STATE)
        self._trail = np.empty(len(self._stack), STEP)
        self._seen = np.zeros(1 << 12, SEEN)
        self._to_copy = self._seen[:0]
        counts = 1 << (memory // 8 // COUNT.itemsize).bit_length() >> 1
        self._counts = np.zeros(min(counts, _MOST_COUNTS), COUNT)
        self._stack[1], self._progress["size"] = self._start[0], 2

    def run(self, nodes: int, effort: int) -> int:
        if len(self._to_copy):
            return self._copy_some_seen()
        arrays = self._stack, self._trail, self._seen, self._counts
        limits = self.nodes + nodes, self.effort + effort
        status: int = entry.prove(self.game, self._progress, *arrays, *limits)
        return self._grow() if status == NEEDS_ROOM else status

    def _grow(self) -> int:
        spare = self._memory - sum(
            array.nbytes for array in (self._stack, self._trail, self._seen, self._counts)
        )
        if 4 * self._progress["seen"] >= 3 * len(self._seen):
            if 2 * self._seen.nbytes > spare:
                return NEEDS_ROOM
            self._to_copy, self._seen = self._seen, np.zeros(2 * len(self._seen), SEEN)
        elif 2 * (self._stack.nbytes + self._trail.nbytes) > min(spare, _MOST_STACK):
            return NEEDS_ROOM
        else:
            self._stack, self._trail = _doubled(self._stack), _doubled(self._trail)
        return PAUSED

    def _copy_some_seen(self) -> int:
        """A large table takes too long to copy for one slice."""
        some, rest = np.split(self._to_copy, [_SEEN_COPIED_AT_ONCE])
        entry.copy_seen(some, self._seen)
        self._to_copy = rest if len(rest) else self._seen[:0]
        self.game["effort"] += len(some)
        return PAUSED


def _doubled(array: Records) -> Records:
    grown = np.empty(2 * len(array), array.dtype)
    grown.view(np.uint8)[: array.nbytes] = array.view(np.uint8)
    return grown
