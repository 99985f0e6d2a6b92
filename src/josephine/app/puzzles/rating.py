"""The player's puzzle rating, and the choice of a puzzle that suits it.

A rating is Elo's: a player who is rated 400 above a puzzle solves it ten times for each miss. It
is never stored, but worked out from the first tries in their order. So it is the same on every
device that knows the same tries.
"""

import random
from collections.abc import Mapping
from math import log10
from typing import TypedDict

from josephine.deals.puzzles.chapters import in_chapters
from josephine.deals.puzzles.collection import GRADERS, labels
from josephine.store.database import Database
from josephine.store.puzzles import PuzzleOutcome, numbered_progress

FIRST_RATING = 1000
_SCALE = 400
_EVEN = 1500  # the rating of a puzzle that half of the model players solve
_LEAD = _SCALE * log10(3)  # of a player over the puzzles that they solve three times in four
_LOWEST = 600  # so that a bad patch is soon made good
# The most that one try can move the rating. It shrinks as the tries add up.
_FIRST_STAKE, _LEAST_STAKE, _HALVING_TRIES = 240, 48, 10
_SAME_IDEA = 60  # a puzzle of the last one's idea must suit better by this much


class PuzzleRecord(TypedDict):
    solved: int
    tried: int
    first_try: int  # solved at once, with no help
    rating: int


def puzzle_record(database: Database) -> PuzzleRecord:
    progress = outcomes(database)
    return PuzzleRecord(
        solved=sum(each.result == "solved" for each in progress.values()),
        tried=len(progress),
        first_try=sum(not each.missed for each in progress.values()),
        rating=round(rating_after(progress)),
    )


def outcomes(database: Database) -> dict[int, PuzzleOutcome]:
    """Return the tried puzzles in order, without any that only a later release has."""
    return {n: each for n, each in numbered_progress(database).items() if n in labels()}


def rating_after(progress: Mapping[int, PuzzleOutcome]) -> float:
    rating = float(FIRST_RATING)
    rated = (number for number in progress if not labels()[number].is_bookkeeping)
    for tries, number in enumerate(rated):
        expected = 1 / (1 + 10 ** ((_difficulty(number) - rating) / _SCALE))
        stake = max(_FIRST_STAKE / (1 + tries / _HALVING_TRIES), _LEAST_STAKE)
        rating = max(rating + stake * ((not progress[number].missed) - expected), _LOWEST)
    return rating


def next_puzzle(progress: Mapping[int, PuzzleOutcome]) -> int:
    """Choose an untried puzzle that the player should solve three times in four.

    The chapters keep theirs. Once all are tried the unsolved ones come back, and then any.
    """
    known = labels()
    offered = [n for n, label in known.items() if not (label.is_bookkeeping or n in in_chapters())]
    if untried := [number for number in offered if number not in progress]:
        wanted = rating_after(progress) - _LEAD
        last_idea = next((known[number].idea for number in reversed(list(progress))), None)
        return min(
            untried,
            key=lambda n: abs(_difficulty(n) - wanted) + _SAME_IDEA * (known[n].idea == last_idea),
        )
    return random.choice([n for n in offered if progress[n].result != "solved"] or offered)


def _difficulty(number: int) -> float:
    """Rate a puzzle by its odds against the model players. Half a player keeps them finite."""
    solvers = labels()[number].solvers
    return _EVEN + _SCALE * log10((GRADERS - solvers + 0.5) / (solvers + 0.5))
