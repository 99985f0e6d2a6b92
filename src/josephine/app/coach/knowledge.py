"""Remember what the solver has found out, and draw what follows from it along a game."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from josephine.app.coach.lines import Line
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.search.hops import rest_of_win
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import Budget, solving
from josephine.work import Work

_POSITIONS_KEPT = 5000
_STEPS_TO_LOOK_BACK = 8
_LOOK_UPS_A_SLICE = 1000


@dataclass(frozen=True, slots=True)
class _Fact:
    verdict: Verdict
    win: Sequence[Move] = ()
    nodes: int = 0  # spent without an answer


class Knowledge:
    """Verdicts and wins by position. A search is made only where these do not settle it."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self._facts: OrderedDict[Position, _Fact] = OrderedDict()

    def finding_bounds(self, history: Line) -> Work[tuple[int, int]]:
        """Return the last index known winnable, or -1, and the first known lost, or the length.

        Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost.
        """
        winnable, lost = -1, len(history.positions)
        for index, position in enumerate(history.positions):
            if index and index % _LOOK_UPS_A_SLICE == 0:
                yield 0
            fact = self._facts.get(position)
            if position.is_won or (fact and fact.verdict is Verdict.WINNABLE):
                winnable = index
            elif fact and fact.verdict is Verdict.LOST:
                lost = min(lost, index)
        return winnable, lost

    def finding_verdict(
        self, history: Line, index: int, nodes: int, budget: Budget | None = None
    ) -> Work[Verdict]:
        """Decide one position of the history, searching only if its neighbours do not tell."""
        winnable, lost = yield from self.finding_bounds(history)
        if index <= winnable:
            return Verdict.WINNABLE
        if index >= lost:
            return Verdict.LOST
        return (yield from self._examining(history, index, nodes, budget)).verdict

    def deciding(
        self, history: Line, index: int, nodes: int
    ) -> Work[tuple[Verdict, Sequence[Move]]]:
        """Return the verdict on one position of the history, and a win from it if there is one."""
        verdict = yield from self.finding_verdict(history, index, nodes)
        if verdict is not Verdict.WINNABLE:
            return verdict, ()
        fact = yield from self._examining(history, index, nodes, None)
        if fact.verdict is Verdict.WINNABLE:
            return verdict, fact.win
        # The search gave up, but the game's own moves lead to a position whose win is known.
        winnable, _ = yield from self.finding_bounds(history)
        last = history.positions[winnable]
        rest = () if last.is_won else self._facts[last].win
        win = [*history.between(index, winnable).moves, *rest]
        self.note_win(history.positions[index], win)
        return verdict, win

    def note_win(self, position: Position, win: Sequence[Move]) -> None:
        """Remember a win that was found without the solver, unless one is known already."""
        known = self._facts.get(position)
        if known is None or known.verdict is Verdict.UNKNOWN:
            self._remember(position, _Fact(Verdict.WINNABLE, win))

    def _examining(
        self, history: Line, index: int, nodes: int, budget: Budget | None
    ) -> Work[_Fact]:
        position = history.positions[index]
        fact = self._facts.get(position, _Fact(Verdict.UNKNOWN))
        if fact.verdict is Verdict.UNKNOWN:
            if (win := self._win_being_followed(history, index)) is not None:
                fact = _Fact(Verdict.WINNABLE, win)
            elif nodes > fact.nodes:
                result = yield from solving(self.kernel, position, nodes, budget)
                spent = result.nodes if budget and budget.is_spent else nodes
                fact = _Fact(result.verdict, result.moves, max(spent, fact.nodes))
        self._remember(position, fact)
        yield 0
        return fact

    def _win_being_followed(self, history: Line, index: int) -> list[Move] | None:
        """Return what is left of a win that was found a few steps earlier, if it still plays."""
        for earlier in reversed(range(max(index - _STEPS_TO_LOOK_BACK, 0), index)):
            start = history.positions[earlier]
            if (fact := self._facts.get(start)) and fact.verdict is Verdict.WINNABLE:
                rest = rest_of_win(start, fact.win, history.between(earlier, index).moves)
                if rest is None or reduce(Position.play, rest, history.positions[index]).is_won:
                    return rest
        return None

    def _remember(self, position: Position, fact: _Fact) -> None:
        self._facts[position] = fact
        self._facts.move_to_end(position)
        if len(self._facts) > _POSITIONS_KEPT:
            self._facts.popitem(last=False)
