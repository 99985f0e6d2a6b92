"""From the puzzles that were found to the numbered list: no look-alikes, and the easiest first."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from josephine.deals.puzzles.collection import GRADERS
from josephine.deals.puzzles.notation import read_puzzle
from josephine.deals.puzzles.puzzle import Goal, Puzzle
from josephine.rules.cards import Card
from josephine.survey.journal import Journal
from scripts.mining.grading import grade

_MOST_SHARED_COLUMNS = 3


@dataclass(frozen=True, slots=True)
class Graded:
    puzzle: str  # as `puzzle_line` writes it
    solvers: int


def graded(lines: Iterable[str], journal: Journal[Graded]) -> list[Graded]:
    """Grade each puzzle, unless the journal already has its grade."""
    known = {entry.puzzle: entry for entry in journal.earlier}
    entries = []
    for line in lines:
        if line not in known:
            known[line] = Graded(line, grade(read_puzzle(line)))
            journal.add(known[line])
        entries.append(known[line])
    return entries


def chosen(entries: Iterable[Graded], wanted: Mapping[Goal, int]) -> list[Graded]:
    """Choose up to the wanted number of each goal, and return them from easiest to hardest.

    Puzzles that every player solves, or none, are the first to be left out, and then the longest.
    """
    puzzles = {entry: read_puzzle(entry.puzzle) for entry in entries}
    kept: list[Graded] = []
    layouts: list[set[tuple[Card, ...]]] = []
    # The scarcest goal chooses first.
    for goal in sorted(wanted, key=wanted.__getitem__):
        offered = [entry for entry, puzzle in puzzles.items() if puzzle.goal == goal]
        offered.sort(key=lambda e: (e.solvers in (0, GRADERS), len(puzzles[e].solution)))
        enough = len(kept) + wanted[goal]
        for entry in offered:
            layout = telling_columns(puzzles[entry])
            if len(kept) < enough and not any(look_alike(layout, other) for other in layouts):
                kept.append(entry)
                layouts.append(layout)
    # The last key only mixes the goals, which a sort by the whole line would bunch.
    return sorted(kept, key=lambda e: (-e.solvers, len(puzzles[e].solution), e.puzzle.split()[2]))


def telling_columns(puzzle: Puzzle) -> set[tuple[Card, ...]]:
    """Return the columns by which a puzzle could be recognised: those of two cards or more."""
    return {column for column in puzzle.position.columns if len(column) > 1}


def look_alike(one: set[tuple[Card, ...]], other: set[tuple[Card, ...]]) -> bool:
    """Tell whether two puzzles share too many of their `telling_columns`."""
    return len(one & other) > _MOST_SHARED_COLUMNS
