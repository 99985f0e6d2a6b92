"""Find for each idea an easy deal that a model beginner loses by missing that idea."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from benchmarks.solver.beginner import beginners_game
from josephine.app.coach.coach import Coach
from josephine.app.coach.events import count_gaps
from josephine.app.coach.lines import Line
from josephine.formats.ideas import Idea
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.solver.backends.native import NATIVE, wait_for_kernel
from josephine.work import finish

ATTEMPTS = 8  # of the beginner, at each finalist
_FINALISTS = 6  # for each idea
# A moment decides a game if most model players win with the idea, and far fewer without.
_LEAST_CHANCE, _LEAST_COST = 2 / 3, 1 / 3


@dataclass(frozen=True, slots=True)
class Evidence:
    """What the beginner's attempts at a deal show of one idea."""

    deal: int
    decided: int  # the attempts that were lost by missing it
    cost: float  # the most that missing it took off the chances


def friendly_deals(ideas: Iterable[Idea], deals: list[int]) -> dict[Idea, Evidence]:
    """Try each deal once, and the most promising ones more. Choose where an idea decides most."""
    chosen: dict[Idea, Evidence] = {}
    for idea in ideas:
        taken = {each.deal for each in chosen.values()}
        tried = [evidence(number, idea, 1) for number in deals if number not in taken]
        promising = sorted((each for each in tried if each.decided), key=lambda each: -each.cost)
        finalists = [evidence(each.deal, idea, ATTEMPTS) for each in promising[:_FINALISTS]]
        if finalists:
            chosen[idea] = max(finalists, key=lambda each: (each.decided, each.cost))
    return chosen


def evidence(number: int, idea: Idea, attempts: int) -> Evidence:
    costs = [_deciding(number, attempt).get(idea, 0) for attempt in range(attempts)]
    return Evidence(number, sum(map(bool, costs)), max(costs))


@cache
def _deciding(number: int, attempt: int) -> dict[Idea, float]:
    """Review an attempt if it is lost, and return the cost of each idea that decided it."""
    game = beginners_game(DEFAULT_VARIANT, number, attempt)
    if game.position.is_won:
        return {}
    wait_for_kernel()
    finish((coach := Coach(NATIVE)).waking())
    moments = finish(coach.reviewer.reviewing(Line.of(game))).moments
    costs: dict[Idea, float] = {}
    for moment, better in reversed(moments):
        is_decisive = moment["chance_better"] >= _LEAST_CHANCE and moment["cost"] >= _LEAST_COST
        if moment["kind"] == "mistake" and is_decisive:
            costs[moment["idea"]] = moment["cost"]
            # A review seldom names this idea, as it names the move that stood in the way.
            if count_gaps(better.end) > count_gaps(better.start) == 0:
                costs["empty_a_column"] = moment["cost"]
    return costs
