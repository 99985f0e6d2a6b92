"""Where a game went wrong."""

from typing import NotRequired, TypedDict

from josephine.app.coach.combinations import Combination, first_combination
from josephine.app.coach.habits import Habit
from josephine.app.coach.knowledge import Knowledge
from josephine.app.coach.lines import Line, following_plan
from josephine.app.coach.moments import Moment, finding_moments
from josephine.app.coach.stuck_cards import Stuck, finding_stuck
from josephine.app.coach.turning import Judge, Turning
from josephine.deals.catalogue import MOST_NODES
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import Budget
from josephine.work import Work, part

# Each round bisects again, looking harder at what the one before left unknown.
_ROUNDS = (3_000, 20_000, MOST_NODES, 500_000)
# In the kernel's effort, so that a slow phone reaches the same answer: about 1.8 s and 0.5 s.
_BISECTING_EFFORT, _JUDGING_EFFORT = 90_000_000, 25_000_000


class Bounds(TypedDict):
    """Positions are counted by the steps that lead to them."""

    last: int
    last_winnable: int  # -1 if none is known to be
    first_lost: int  # `last` + 1 if none is known to be


class Review(Bounds):
    turning: Turning | None  # the step between those two, if they are neighbours
    winning: Combination | None  # how a win begins at `last_winnable`, if the game went on
    stuck: Stuck | None  # from `first_lost` on
    moments: list[Moment]
    habit: NotRequired[Habit]


def narrowing_down(knowledge: Knowledge, history: Line, last: int) -> Work[Bounds]:
    """The last position known winnable and the first known lost, of those up to `last`."""
    budget = Budget(_BISECTING_EFFORT)

    def bounds() -> Work[tuple[int, int]]:
        winnable, lost = yield from knowledge.finding_bounds(history)
        return min(winnable, last), min(lost, last + 1)

    def verdict(index: int, nodes: int) -> Work[Verdict]:
        winnable, lost = yield from bounds()
        settled = 1 - (lost - winnable - 1) / (last + 1)
        done = max(settled / 2, 1 - budget.effort / _BISECTING_EFFORT)
        search = knowledge.finding_verdict(history, index, nodes, budget)
        return (yield from part(search, done, done))

    yield from verdict(last, _ROUNDS[0])
    for nodes in _ROUNDS:
        if (yield from bounds())[0] < 0:
            yield from verdict(0, nodes)
        # An unknown position could be either, so each edge is sought in turn.
        for sought in (Verdict.LOST, Verdict.WINNABLE):
            low, high = yield from bounds()
            while high - low > 1 and not budget.is_spent:
                middle = (low + high) // 2
                is_sought = (yield from verdict(middle, nodes)) is sought
                low, high = (
                    (middle, high) if is_sought == (sought is Verdict.WINNABLE) else (low, middle)
                )
    winnable, lost = yield from bounds()
    return Bounds(last=last, last_winnable=winnable, first_lost=lost)


def reviewing(knowledge: Knowledge, history: Line, last: int, auto_moves: str) -> Work[Review]:
    """The bounds, the step that lost the game where they meet, and the game's other moments."""
    bounds = yield from part(narrowing_down(knowledge, history, last), 0, 0.7)
    index, turning, winning = bounds["last_winnable"], None, None
    judge = Judge(knowledge.kernel, Budget(_JUDGING_EFFORT), auto_moves)
    seeking = knowledge.finding_win(history, index, MOST_NODES, judge.budget)
    if 0 <= index < last and (win := (yield from part(seeking, 0.7, 0.7))):
        if bounds["first_lost"] == index + 1:
            turning, better = yield from part(judge.judging(history, index, win), 0.7, 0.7)
        else:
            plan = following_plan(history.positions[index], win, auto_moves != "off")
            better = first_combination((yield from plan))
        winning = better.shown()
    stuck = yield from part(finding_stuck(history, bounds["first_lost"], last), 0.85, 0.85)
    # What was found or missed in a game already lost made no difference to it.
    alive = history.between(
        0, min(bounds["first_lost"] - 1, last) if bounds["first_lost"] else last
    )
    moments = yield from part(finding_moments(judge, alive, index), 0.85, 1)
    return Review(
        last=last,
        last_winnable=index,
        first_lost=bounds["first_lost"],
        turning=turning,
        winning=winning,
        stuck=stuck,
        moments=moments,
    )
