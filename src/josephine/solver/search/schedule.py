"""Which searches run on a position, and how they share the work."""

from typing import TypeAlias

from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.kernel.proof import EXHAUSTED, PAUSED, WON
from josephine.solver.search.prunings import Pruning
from josephine.solver.search.real_moves import moves_of
from josephine.solver.search.result import Verdict
from josephine.solver.search.runners import Beam, Proof, Search
from josephine.solver.search.tidy import tidied
from josephine.solver.search.weights import tuned_weights

Answer: TypeAlias = tuple[Verdict, list[Move]]

_FIRST_SLICE, _LONGEST_SLICE = 20_000, 200_000  # in effort: about 0.3 ms and 3 ms
_FIRST_WIDTH, _WIDEST = 8, 1 << 20  # a heap entry has 24 bits for a place in the pool
# A depth-first win of more steps than this is mostly shuffling. The beam will find a better one.
_LONGEST_WIN = 500
# The proof's effort for each unit of the beam's. It seldom ends in the games not named here.
_PROOF_SHARES = {
    "josephine": 1.5,
    "josephine-classic": 1.5,
    "forty-thieves-8": 1.0,
    "forty-thieves": 1.0,
}
_SMALL_SHARE = 0.25


def _beam_prunings(position: Position, prunings: Pruning) -> Pruning:
    """On more than eight columns the strong count costs the beam more than it saves."""
    return prunings if position.rules.columns <= 8 else prunings & ~Pruning.STRONG_COUNT


class Schedule:
    """Ever wider beams take turns with one proof.

    No clock is read, so the same number of nodes always gives the same answer.
    """

    def __init__(self, position: Position, prunings: Pruning, memory: int) -> None:
        self._position = position
        self._beam_memory = memory // 2
        self._width = _FIRST_WIDTH
        self._beam = Beam(position, _beam_prunings(position, prunings))
        self._beam.restart(self._width, tuned_weights(position.variant))
        self._proof = Proof(position, prunings, memory - self._beam_memory)
        self._shares: dict[Search, float] = {
            self._beam: 1.0,
            self._proof: _PROOF_SHARES.get(position.variant, _SMALL_SHARE),
        }

    @property
    def nodes(self) -> int:
        return self._beam.nodes + self._proof.nodes

    @property
    def effort(self) -> int:
        return self._beam.effort + self._proof.effort

    def advance(self, most_nodes: int) -> Answer | None:
        """Works for a few milliseconds. None while there is no answer yet."""
        search = min(self._shares, key=lambda search: search.effort / self._shares[search])
        status = search.run(most_nodes, min(_FIRST_SLICE + search.effort // 8, _LONGEST_SLICE))
        if status == PAUSED:
            return None
        if status == WON and (singles := search.win(_LONGEST_WIN)) is not None:
            moves = moves_of(self._position, singles, bool(search.game["merged_runs"]))
            return Verdict.WINNABLE, tidied(self._position, moves)
        if status == EXHAUSTED and search is self._proof:
            return Verdict.LOST, []
        if search is self._beam and self._can_widen():
            self._width *= 2
            self._beam.restart(self._width, tuned_weights(self._position.variant))
        else:
            del self._shares[search]
        return None if self._shares else (Verdict.UNKNOWN, [])

    def _can_widen(self) -> bool:
        return self._width < _WIDEST and self._beam.bytes_for(2 * self._width) <= self._beam_memory
