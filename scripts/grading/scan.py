"""The search for deals of a level, in pieces that a worker can do and a journal can keep.

Each stage is slower than the last, and sees far fewer deals: the sieve, the screening games, the
panel's games, and then the checks.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from josephine.deals.catalogue import MOST_NODES
from josephine.rules.deal import deal
from josephine.rules.game import Game
from josephine.solver.hints.adviser import advise
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import solve
from josephine.solver.support import most_alike
from scripts.grading import grades as grading
from scripts.grading import sieve

FIRST_NUMBER = 1_000_000  # above the hard dailies, and the deals that are shuffled blind

# For each game: how many deals of a block pass the sieve, and for each level, how many are sieved
# for each one that passes. The rarer a level and the slower a game, the finer the sieve.
_SIEVING = {
    "josephine": (2000, {"easy": 400, "medium": 200, "hard": 100}),
    "josephine-classic": (500, {"easy": 10, "medium": 1, "hard": 1}),
    "forty-thieves-8": (2000, {"easy": 400, "medium": 400, "hard": 200}),
    "forty-thieves": (1000, {"easy": 200, "medium": 100, "hard": 20}),
    "sixty-thieves": (500, {"easy": 500, "medium": 500, "hard": 100}),
    "maria": (500, {"easy": 1000, "medium": 1000, "hard": 100}),
    "indian": (50, {"easy": 1000, "medium": 1, "hard": 1}),
    "forty-and-eight": (200, {"easy": 50, "medium": 1, "hard": 1}),
    "lucas": (200, {"easy": 50, "medium": 1, "hard": 1}),
    "limited": (200, {"easy": 200, "medium": 1, "hard": 1}),
    "emperor": (500, {"easy": 1000, "medium": 500, "hard": 100}),
}


@dataclass(frozen=True, slots=True)
class Block:
    """A line of the scan's file: the deals that came through the screening, and their grades."""

    variant: str
    level: str
    index: int
    deals: list[int]
    grades: list[int]


def _sieving(variant: str) -> tuple[int, dict[str, int]]:
    return _SIEVING[most_alike(variant, _SIEVING)]


def numbers_of(variant: str, level: str, index: int) -> range:
    played, one_in = _sieving(variant)
    size = played * one_in[level]
    return range(FIRST_NUMBER + index * size, FIRST_NUMBER + (index + 1) * size)


def scan_block(task: tuple[str, str, int]) -> Block:
    variant, level, index = task
    played, weights = _sieving(variant)[0], sieve.fitted_weights(variant)
    promising = sieve.most_promising(variant, numbers_of(*task), played, weights)
    deals = grading.screened(variant, level, promising)
    return Block(variant, level, index, deals.tolist(), grading.grades(variant, deals).tolist())


@dataclass(frozen=True, slots=True)
class Check:
    """A line of the checks' file."""

    variant: str
    level: str
    deal: int
    is_passed: bool


def check_deal(task: tuple[str, str, int]) -> Check:
    """Check that the solver wins the deal, and so do the hints if it is easy."""
    variant, level, number = task
    is_won = solve(deal(number, variant), nodes=MOST_NODES).verdict is Verdict.WINNABLE
    return Check(*task, is_won and (level != "easy" or hints_win(variant, number)))


def hints_win(variant: str, number: int) -> bool:
    """Tell whether following the hints wins, with each setting of the automatic moves."""
    hint_for = cache(advise)  # the three games share most of their positions
    settings: tuple[bool | Literal["all"], ...] = ("all", True, False)
    for auto in settings:
        game = Game(deal(number, variant))
        while move := hint_for(game.position):
            game.play(move, auto=auto)
        if not game.position.is_won:
            return False
    return True
