"""Build short lines of play, step by step as a player would make them.

Throughout the coach, a redeal counts as a draw.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from josephine.rules.automatic import finishing_moves, safe_move
from josephine.rules.carrying import carry_at_head
from josephine.rules.game import Game, Step
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.solver.search.hops import rest_of_win
from josephine.work import Work

LONGEST_COMBINATION = 8  # steps: a player cannot hold more than this in mind


@dataclass(frozen=True, slots=True)
class Line:
    """A stretch of play. `steps[n]` leads from `positions[n]` to `positions[n + 1]`."""

    positions: tuple[Position, ...]
    steps: tuple[Step, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Line":
        return cls(game.positions, game.steps)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @property
    def moves(self) -> list[Move]:
        """List every single move, the automatic ones included."""
        return [move for step in self.steps for move in step]

    def between(self, first: int, last: int) -> "Line":
        """Cut out the part from one position to another, by their indices."""
        return Line(self.positions[first : last + 1], self.steps[first:last])

    def then(self, gesture: Sequence[Move], auto: bool) -> "Line":
        """Add a step: the gesture, the safe moves after it if `auto` is set, and the finish.

        The automatic moves stop where a card is drawn or turned over, so that a hint built from
        such steps gives no unseen card away.
        """
        moves, position = list(gesture), self.end
        for move in gesture:
            position = position.play(move)
        while auto and not reveals(self.end, position) and (safe := safe_move(position)):
            moves.append(safe)
            position = position.play(safe)
        for last in () if reveals(self.end, position) else finishing_moves(position):
            moves.append(last)
            position = position.play(last)
        return Line((*self.positions, position), (*self.steps, tuple(moves)))

    @property
    def can_go_on(self) -> bool:
        """Tell whether one more step would still belong to the same combination."""
        is_short = len(self.steps) < LONGEST_COMBINATION
        return is_short and not reveals(self.start, self.end) and not self.end.is_won


def reveals(before: Position, after: Position) -> bool:
    """Tell whether a card was drawn or turned over between two positions."""
    return before.hidden != after.hidden or len(before.stock) != len(after.stock)


def first_gesture(position: Position, moves: Sequence[Move]) -> Step:
    """Return the first of the moves or, if they begin by carrying a run, all of that carry."""
    carry = carry_at_head(position, moves)
    return tuple(moves[: carry.length if carry else 1])


def as_one_move(position: Position, gesture: Step) -> Move:
    """Return the move that the player sees in a gesture: for a carry, that of the whole run."""
    carry = carry_at_head(position, gesture) if len(gesture) > 1 else None
    return carry.move if carry else gesture[0]


def following_hints(kernel: Kernel, position: Position, auto: bool) -> Work[Line]:
    """Follow the hints up to the next draw. If the first hint is to draw, that is the line."""
    line = Line((position,))
    while line.can_go_on:
        move = yield from advising(kernel, line.end)
        if move is None or (move.turns_stock and line.steps):
            break
        line = _with_carry_joined(line.then([move], auto))
    return line


def _with_carry_joined(line: Line) -> Line:
    """Make one step of the line's last steps, if together they carry a run."""
    for first in range(len(line.steps) - 1):
        moves = line.between(first, len(line.steps)).moves
        own_moves = len(moves) - len(line.steps[-1]) + 1
        if len(first_gesture(line.positions[first], moves)) == own_moves:
            return Line(
                (*line.positions[: first + 1], line.end), (*line.steps[:first], tuple(moves))
            )
    return line


def following_plan(position: Position, plan: Sequence[Move], auto: bool) -> Work[Line]:
    """Follow a winning plan up to its next draw. If it begins with a draw, that is the line."""
    line = Line((position,))
    while line.can_go_on and plan and not (plan[0].turns_stock and line.steps):
        line = line.then(first_gesture(line.end, plan), auto)
        step = line.steps[-1]
        if tuple(plan[: len(step)]) == step:
            plan = plan[len(step) :]
        else:
            # The automatic moves came in another order than the plan's.
            yield 0
            plan = rest_of_win(line.positions[-2], plan, step) or ()
    return line


def played_from(history: Line, index: int) -> Line:
    """Cut out what was played from a position up to the next draw, or that draw if it is first."""
    last = index
    while (
        last < len(history.steps)
        and history.between(index, last).can_go_on
        and not (history.steps[last][0].turns_stock and last > index)
    ):
        last += 1
    return history.between(index, last)
