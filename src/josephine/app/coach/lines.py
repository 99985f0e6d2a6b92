"""Short lines of play, step by step as a player would make them.

A line ends before a draw, and with a move that turns a card over. So nothing in it depends on an
unseen card, unless the choice of its moves does.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from josephine.rules.automatic import finishing_moves, safe_move
from josephine.rules.game import Game, Step
from josephine.rules.moves import DRAW, Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.solver.search.hops import rest_of_win
from josephine.work import Work

MOST_STEPS = 8  # more arrows than this cannot be read on a phone


@dataclass(frozen=True, slots=True)
class Line:
    """`steps[n]` leads from `positions[n]` to `positions[n + 1]`."""

    positions: tuple[Position, ...]
    steps: tuple[Step, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Line":
        return cls(game.positions, game.steps)

    def between(self, first: int, last: int) -> "Line":
        """The part from one position to another, by their indices."""
        return Line(self.positions[first : last + 1], self.steps[first:last])

    def then(self, move: Move, auto: bool) -> "Line":
        """With one more step: the move, the safe ones after it if `auto` is set, and the finish."""
        start = self.positions[-1]
        moves, position = [move], start.play(move)
        while auto and not reveals(start, position) and (safe := safe_move(position)):
            moves.append(safe)
            position = position.play(safe)
        for last in () if reveals(start, position) else finishing_moves(position):
            moves.append(last)
            position = position.play(last)
        return Line((*self.positions, position), (*self.steps, tuple(moves)))

    @property
    def can_go_on(self) -> bool:
        start, end = self.positions[0], self.positions[-1]
        return len(self.steps) < MOST_STEPS and not reveals(start, end) and not end.is_won


def reveals(before: Position, after: Position) -> bool:
    """Whether a card was drawn or turned over in between."""
    return before.hidden != after.hidden or len(before.stock) != len(after.stock)


def following_hints(kernel: Kernel, position: Position, auto: bool) -> Work[Line]:
    """What the hints do here. A draw is in it only as its one step."""
    line = Line((position,))
    while line.can_go_on:
        move = yield from advising(kernel, line.positions[-1])
        if move is None or (move == DRAW and line.steps):
            break
        line = line.then(move, auto)
    return line


def following_plan(position: Position, plan: Sequence[Move], auto: bool) -> Work[Line]:
    """The beginning of the plan, less the moves that make themselves. Draws are as for hints."""
    line = Line((position,))
    while line.can_go_on and plan and not (plan[0] == DRAW and line.steps):
        line = line.then(plan[0], auto)
        step = line.steps[-1]
        if tuple(plan[: len(step)]) == step:
            plan = plan[len(step) :]
        else:
            yield 0
            plan = rest_of_win(line.positions[-2], plan, step) or ()
    return line


def played_from(history: Line, index: int) -> Line:
    """What was played from that position. Draws are as for hints."""
    last = index
    while (
        last < len(history.steps)
        and history.between(index, last).can_go_on
        and not (history.steps[last][0] == DRAW and last > index)
    ):
        last += 1
    return history.between(index, last)
