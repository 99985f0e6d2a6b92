"""The school's chapters: for each idea a demonstration, five puzzles that rise, and a deal."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from josephine.formats.ideas import Idea
from josephine.rules.moves import Move

FILE = Path(__file__).with_name("chapters.json")  # by scripts/make_school.py
FRIENDLY_FILE = Path(__file__).with_name("friendly.json")  # by scripts/find_friendly_deals.py

# The order of teaching: empty columns, where the tutorial ends, and then the less obvious ideas.
COURSE: tuple[Idea, ...] = (
    "empty_a_column",
    "choose_for_gap",
    "win_a_column",
    "keep_a_gap",
    "waste_first",
    "dig_first",
    "choose_twin",
    "hold_back",
    "split_a_run",
)


@dataclass(frozen=True, slots=True)
class Chapter:
    idea: Idea
    example: int  # the puzzle that the demonstration solves
    tempting: Move  # the move that fails there, which is demonstrated first
    puzzles: tuple[int, ...]
    deal: int  # of Josephine


@cache
def chapters() -> dict[str, Chapter]:
    """Return the chapters by their ideas, in the order of teaching."""
    listed, friendly = (json.loads(file.read_bytes()) for file in (FILE, FRIENDLY_FILE))
    return {
        idea: Chapter(
            idea,
            listed[idea]["example"],
            Move.parse(listed[idea]["tempting"]),
            tuple(listed[idea]["puzzles"]),
            friendly[idea]["deal"],
        )
        for idea in COURSE
    }


@cache
def in_chapters() -> dict[int, Chapter]:
    """Return the chapter of each puzzle that has one, the demonstrated puzzles included."""
    return {n: each for each in chapters().values() for n in (each.example, *each.puzzles)}
