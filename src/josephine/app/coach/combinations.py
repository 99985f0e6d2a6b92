"""Find combinations, which are a few moves that depend on each other, and show them as arrows."""

from collections.abc import Sequence
from typing import TypedDict

from josephine.app.coach.lines import Line, as_one_move, first_gesture
from josephine.app.coach.payoffs import Payoff, payoffs_of
from josephine.app.table.view import Arrow, arrow_for
from josephine.rules.cards import suit_of
from josephine.rules.game import Step
from josephine.rules.moves import FOUNDATION, WASTE
from josephine.rules.position import Position


class Combination(TypedDict):
    """The player's own gestures, and the best of what they gain with the automatic moves."""

    moves: list[Arrow]
    payoff: Payoff | None


def first_combination(line: Line) -> Line:
    """Return the most gainful beginning of the line in which every step leads up to the last.

    Of beginnings that gain as much, it is the shortest.
    """
    touched = _piles_by_step(line)
    lengths = [n for n in range(1, len(touched) + 1) if len(_needed_for_last(touched[:n])) == n]
    return max((line.between(0, length) for length in lengths), key=worth_of, default=line)


def steps_leading_up(line: Line) -> list[int]:
    """List the line's last step and those that it needs. The others could as well come later."""
    return _needed_for_last(_piles_by_step(line))


def worth_of(line: Line) -> float:
    return max((each.worth for each in payoffs_of(line)), default=0)


def shown_combination(line: Line) -> Combination:
    best = next((each.payoff for each in payoffs_of(line)), None)
    return Combination(moves=arrows(line), payoff=best)


def arrows(line: Line) -> list[Arrow]:
    """Return an arrow for the gesture that begins each step."""
    return [
        arrow(position, first_gesture(position, step))
        for position, step in zip(line.positions, line.steps, strict=False)
    ]


def arrow(position: Position, gesture: Step) -> Arrow:
    return arrow_for(position, [as_one_move(position, gesture)])


def _needed_for_last(touched: Sequence[set[str]]) -> list[int]:
    """List the last index, and each earlier one that shares a pile with a later one of the list."""
    needed, piles = [], set(touched[-1])
    for index in reversed(range(len(touched))):
        if piles & touched[index]:
            needed.append(index)
            piles |= touched[index]
    return needed[::-1]


def _piles_by_step(line: Line) -> list[set[str]]:
    """Name the piles that each step touches. A suit's letter stands for its foundations."""
    touched = []
    for position, step in zip(line.positions, line.steps, strict=False):
        piles = set()
        for move in step:
            goes_up = move.target == FOUNDATION
            target = suit_of(position.face_up(move.source)[-1]) if goes_up else move.target
            piles |= {move.source, WASTE if move.turns_stock else target}
            if len(step) > 1:
                position = position.play(move)
        touched.append(piles)
    return touched
