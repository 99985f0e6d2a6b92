"""The scan for puzzles, deal by deal, into a journal that a later run picks up from."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from josephine.deals.catalogue import catalogue
from josephine.deals.puzzles.notation import puzzle_line
from josephine.deals.puzzles.puzzle import Goal
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.survey.journal import Journal
from scripts.mining.finding import puzzle_in_deal

_MOST_VISITS = 6


@dataclass(frozen=True, slots=True)
class Mined:
    deal: int
    goal: Goal
    puzzle: str | None  # as `puzzle_line` writes it
    visit: int = 0


def mine(
    journal: Journal[Mined], wanted: Mapping[Goal, int], report: Callable[[Goal, int], None]
) -> list[Mined]:
    """Mine until each goal has enough or the deals run out. Return earlier runs' puzzles too."""
    done = {(entry.deal, entry.goal, entry.visit) for entry in journal.earlier}
    found = [entry for entry in journal.earlier if entry.puzzle]
    counts = Counter(entry.goal for entry in found)
    for goal, count in wanted.items():
        for number, visit in _visits(found, goal):
            if counts[goal] < count and (number, goal, visit) not in done:
                puzzle = puzzle_in_deal(number, goal, visit)
                line = puzzle_line(puzzle) if puzzle else None
                journal.add(entry := Mined(number, goal, line, visit))
                if puzzle:
                    found.append(entry)
                    counts[goal] += 1
                    report(goal, counts[goal])
    return found


def _visits(found: list[Mined], goal: Goal) -> Iterator[tuple[int, int]]:
    """Yield each deal to mine with the number of the visit.

    Every deal is visited once. Few deals give an ending, so those that gave a puzzle are then
    visited again, with other games.
    """
    yield from ((number, 0) for number in deals_to_mine())
    fruitful = [entry.deal for entry in found if entry.goal == goal and entry.visit == 0]
    yield from ((number, visit) for visit in range(1, _MOST_VISITS) for number in fruitful)


def deals_to_mine() -> Iterator[int]:
    """List winnable deals of eight columns, since few others last to an ending. None is a daily."""
    own, stricter = catalogue(DEFAULT_VARIANT), catalogue("forty-thieves-8")
    lists = own["medium"], own["hard"], stricter["hard"], own["easy"], stricter["medium"]
    return iter(dict.fromkeys(chain(*lists)))
