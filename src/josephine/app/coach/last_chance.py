"""Find, with the solver, where a game turned from winnable to lost."""

from typing import TypedDict

from josephine.app.coach.knowledge import Knowledge
from josephine.app.coach.lines import Line
from josephine.deals.catalogue import MOST_NODES
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import Budget
from josephine.work import Work, part

# The positions that each search may examine. Every round bisects again, and looks harder at what
# the one before left unknown.
_ROUNDS = (3_000, 20_000, MOST_NODES, 500_000)


class Bounds(TypedDict):
    """What is proved about a game's positions, which are numbered by the steps that lead there."""

    last: int
    last_winnable: int  # -1 if none is known to be
    first_lost: int  # `last` + 1 if none is known to be


def narrowing_down(knowledge: Knowledge, history: Line, last: int, effort: int) -> Work[Bounds]:
    """Bisect the positions up to `last` for the latest that is winnable and the earliest lost.

    The limit is the kernel's `effort` and not a time, so a slow phone reaches the same answer.
    """
    budget = Budget(effort)

    def bounds() -> Work[tuple[int, int]]:
        winnable, lost = yield from knowledge.finding_bounds(history)
        return min(winnable, last), min(lost, last + 1)

    def verdict(index: int, nodes: int) -> Work[Verdict]:
        winnable, lost = yield from bounds()
        settled = 1 - (lost - winnable - 1) / (last + 1)
        done = max(settled / 2, 1 - budget.effort / effort)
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
