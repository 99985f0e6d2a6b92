"""What the solver has found out, and what follows from it along a game's history."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from josephine.rules.game import Game, Step
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.search.hops import rest_of_win
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import solve

_POSITIONS_KEPT = 5000
_STEPS_TO_LOOK_BACK = 8


@dataclass(frozen=True, slots=True)
class Line:
    """A game from its start: `steps[n]` leads from `positions[n]` to `positions[n + 1]`."""

    positions: tuple[Position, ...]
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, game: Game) -> "Line":
        return cls(game.positions, game.steps)


@dataclass(frozen=True, slots=True)
class _Fact:
    verdict: Verdict
    win: Sequence[Move] = ()
    nodes: int = 0  # spent without an answer


class Knowledge:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._facts: OrderedDict[Position, _Fact] = OrderedDict()

    def bounds(self, line: Line) -> tuple[int, int]:
        """The last index known winnable, or -1, and the first known lost, or one past the end.

        Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost.
        """
        winnable, lost = -1, len(line.positions)
        for index, position in enumerate(line.positions):
            fact = self._facts.get(position)
            if position.is_won or (fact and fact.verdict is Verdict.WINNABLE):
                winnable = index
            elif fact and fact.verdict is Verdict.LOST:
                lost = min(lost, index)
        return winnable, lost

    def verdict(self, line: Line, index: int, nodes: int, cancel: threading.Event) -> Verdict:
        winnable, lost = self.bounds(line)
        if index <= winnable:
            return Verdict.WINNABLE
        return Verdict.LOST if index >= lost else self._examine(line, index, nodes, cancel).verdict

    def win(self, line: Line, index: int, nodes: int, cancel: threading.Event) -> Sequence[Move]:
        """The moves of a win from that position, or none if none is found."""
        fact = self._examine(line, index, nodes, cancel)
        winnable = self.bounds(line)[0]
        if fact.verdict is not Verdict.UNKNOWN or winnable < index or cancel.is_set():
            return fact.win
        # The game's own moves lead to a position whose win is known.
        played = [move for step in line.steps[index:winnable] for move in step]
        last = line.positions[winnable]
        win = [*played, *(() if last.is_won else self._facts[last].win)]
        self._remember(line.positions[index], _Fact(Verdict.WINNABLE, win))
        return win

    def _examine(self, line: Line, index: int, nodes: int, cancel: threading.Event) -> _Fact:
        position = line.positions[index]
        fact = self._facts.get(position, _Fact(Verdict.UNKNOWN))
        if fact.verdict is Verdict.UNKNOWN:
            if (win := self._win_being_followed(line, index)) is not None:
                fact = _Fact(Verdict.WINNABLE, win)
            elif nodes > fact.nodes:
                result = solve(position, nodes=nodes, cancel=cancel)
                spent = result.nodes if cancel.is_set() else nodes
                fact = _Fact(result.verdict, result.moves, max(spent, fact.nodes))
        self._remember(position, fact)
        return fact

    def _win_being_followed(self, line: Line, index: int) -> list[Move] | None:
        for earlier in reversed(range(max(index - _STEPS_TO_LOOK_BACK, 0), index)):
            start = line.positions[earlier]
            if (fact := self._facts.get(start)) and fact.verdict is Verdict.WINNABLE:
                played = [move for step in line.steps[earlier:index] for move in step]
                rest = rest_of_win(start, fact.win, played)
                if rest is None or reduce(Position.play, rest, line.positions[index]).is_won:
                    return rest
        return None

    def _remember(self, position: Position, fact: _Fact) -> None:
        self._facts[position] = fact
        self._facts.move_to_end(position)
        if len(self._facts) > _POSITIONS_KEPT:
            self._facts.popitem(last=False)
