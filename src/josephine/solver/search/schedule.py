"""Which searches run on a position, and how they share the work."""

from typing import TypeAlias

from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.rules.variants import Build, Variant
from josephine.solver.backends.interface import Kernel
from josephine.solver.kernel.proof import EXHAUSTED, PAUSED, WON
from josephine.solver.search.prunings import ALL_PRUNINGS, Pruning
from josephine.solver.search.real_moves import translating
from josephine.solver.search.result import Verdict
from josephine.solver.search.runners import BeamRunner, ProofRunner, Runner
from josephine.solver.search.tidy import tidying
from josephine.solver.search.weights import tuned_table
from josephine.work import Work

Answer: TypeAlias = tuple[Verdict, list[Move]]

_FIRST_TURN, _LONGEST_TURN = 20_000, 200_000  # in effort
_FIRST_WIDTH, _WIDEST = 8, 1 << 20
# Past this width, a beam that errs in a new way does more than one that is twice as wide.
_WIDEST_PLAIN = 128
# A depth-first win of more moves than this is mostly shuffling. The beam will find a better one.
_LONGEST_WIN = 500


def _proof_share(rules: Variant) -> float:
    """Return the proof's effort for each unit of the beam's: more where proofs often succeed."""
    if rules.build is not Build.SAME_SUIT or rules.decks > 2:
        return 0.1
    return 1.5 if rules.runs_move or rules.columns <= 8 else 0.8


def _beam_prunings(rules: Variant) -> Pruning:
    """Return all the prunings, less the strong count where it costs more than it saves."""
    return ALL_PRUNINGS if rules.decks <= 2 else ALL_PRUNINGS & ~Pruning.STRONG_COUNT


class Schedule:
    """Ever wider beams take turns with one proof, each in half of `memory` bytes.

    No clock is read, so the same number of nodes always gives the same answer.
    """

    def __init__(self, kernel: Kernel, position: Position, memory: int) -> None:
        self._position = position
        self._beam_memory = memory // 2
        self._width = 0
        self._proof = ProofRunner(kernel, position, ALL_PRUNINGS, memory - self._beam_memory)
        prunings = _beam_prunings(position.rules)
        self._beam = BeamRunner(kernel, position, prunings, self._proof.counts)
        self._shares: dict[Runner, float] = {
            self._beam: 1.0,
            self._proof: _proof_share(position.rules),
        }

    @property
    def nodes(self) -> int:
        return self._beam.nodes + self._proof.nodes

    @property
    def effort(self) -> int:
        return self._beam.effort + self._proof.effort

    def taking_turn(self, most_nodes: int) -> Work[Answer | None]:
        """Run whichever search is behind its share. Returns None while there is no answer."""
        runner = min(self._shares, key=lambda runner: runner.effort / self._shares[runner])
        try:
            if not self._width:
                yield from self._restarting_beam(_FIRST_WIDTH)
            effort = min(_FIRST_TURN + runner.effort // 8, _LONGEST_TURN)
            status = yield from runner.running(most_nodes, effort)
            if status == PAUSED:
                return None
            if status == WON and (moves := (yield from self._reading_win(runner))) is not None:
                return Verdict.WINNABLE, moves
            if status == EXHAUSTED and runner is self._proof:
                return Verdict.LOST, []
            if runner is self._beam and self._can_widen():
                yield from self._restarting_beam(self._next_width())
                return None
        except MemoryError:
            pass  # the other search may still decide the position
        runner.release()
        del self._shares[runner]
        yield 1
        return None if self._shares else (Verdict.UNKNOWN, [])

    def release(self) -> None:
        self._beam.release()
        self._proof.release()

    def _reading_win(self, runner: Runner) -> Work[list[Move] | None]:
        singles = yield from runner.reading_win(_LONGEST_WIN)
        if singles is None:
            return None
        moves = yield from translating(self._position, singles, runner.context.merged_runs)
        return (yield from tidying(self._position, moves))

    def _restarting_beam(self, width: int) -> Work[None]:
        self._width = width
        if width > _WIDEST_PLAIN:
            self._beam.take_whims(seed=width)
        return self._beam.restarting(width, tuned_table(self._position.variant))

    def _can_widen(self) -> bool:
        width = self._next_width()
        return width <= _WIDEST and self._beam.bytes_for(width) <= self._beam_memory

    def _next_width(self) -> int:
        return 2 * self._width if self._width < _WIDEST_PLAIN else self._width + self._width // 10
