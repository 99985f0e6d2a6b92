"""A game's other moments: the best combinations that the player found, and those drawn past."""

from itertools import pairwise
from typing import TypedDict

from josephine.app.coach.combinations import Combination, Rated, first_combination
from josephine.app.coach.hint import finding_passed_over
from josephine.app.coach.lines import Line, played_from
from josephine.app.coach.turning import Judge
from josephine.rules.moves import DRAW, FOUNDATION, WASTE
from josephine.solver.search.result import Verdict
from josephine.solver.support import can_advise
from josephine.work import Work

_MOST_OF_A_KIND = 3
_LEAST_STEPS_FOUND, _LEAST_STEPS_MISSED = 3, 2
_MOST_STEPS_READ = 1000


class Moment(TypedDict):
    step: int  # the position at which the combination begins
    was_found: bool
    combination: Combination


def finding_moments(judge: Judge, history: Line, last_winnable: int) -> Work[list[Moment]]:
    """The few most gainful of each kind, in the game's order."""
    history = history.between(0, _MOST_STEPS_READ)
    found = yield from _finding_made(history)
    moments = [_moment(*each, was_found=True) for each in _best(found)]
    for step, missed in _best((yield from finding_missed(judge, history))):
        # A combination that throws the win away is not one to recommend.
        if step <= last_winnable:
            result = yield from judge.solving(missed.line.positions[-1], share=0.05)
            if result.verdict is Verdict.LOST:
                continue
        moments.append(_moment(step, missed, was_found=False))
    return sorted(moments, key=lambda moment: moment["step"])


def finding_missed(judge: Judge, history: Line) -> Work[dict[int, Rated]]:
    """By position, the combinations that a draw spoilt by covering a waste card that they need."""
    missed: dict[int, Rated] = {}
    if not can_advise(history.positions[0].variant):
        return missed
    for index, step in enumerate(history.steps):
        if step[0] != DRAW or not history.positions[index].waste:
            continue
        # A drawn card that goes up by itself covers nothing.
        if len(history.positions[index + 1].waste) <= len(history.positions[index].waste):
            continue
        found = yield from finding_passed_over(
            judge.kernel, history, index, judge.auto_moves != "off"
        )
        if found and len(found.line.steps) >= _LEAST_STEPS_MISSED and _needs_the_waste(found):
            missed[index] = found
    return missed


def _finding_made(history: Line) -> Work[dict[int, Rated]]:
    made, index = {}, 0
    while index < len(history.steps):
        found = first_combination(played_from(history, index))
        length = len(found.line.steps)
        if found.is_notable and _ideas(found.line) >= _LEAST_STEPS_FOUND:
            made[index] = found
            index += length
        else:
            index += 1
        yield 0
    return made


def _ideas(line: Line) -> int:
    """Its steps, with cards sent up in a row from one pile counted once."""
    pairs = pairwise(step[0] for step in line.steps)
    return len(line.steps) - sum(one == other and one.target == FOUNDATION for one, other in pairs)


def _needs_the_waste(found: Rated) -> bool:
    """Whether it is one combination, with a waste card in it, and not just moves side by side."""
    is_whole = first_combination(found.line).line == found.line
    return is_whole and any(step[0].source == WASTE for step in found.line.steps)


def _best(by_step: dict[int, Rated]) -> list[tuple[int, Rated]]:
    return sorted(by_step.items(), key=lambda each: -each[1].worth)[:_MOST_OF_A_KIND]


def _moment(step: int, found: Rated, *, was_found: bool) -> Moment:
    return Moment(step=step, was_found=was_found, combination=found.shown())
