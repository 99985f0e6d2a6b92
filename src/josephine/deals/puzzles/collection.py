"""The numbered puzzles, and what is known of each. A number's puzzle must never change."""

import reprlib
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from josephine.deals.puzzles.notation import read_puzzle
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.formats.ideas import Idea

FILE = Path(__file__).with_name("puzzles.txt")
LABELS_FILE = Path(__file__).with_name("labels.txt")  # by scripts/make_school.py
COUNT = 1060
SORTED_COUNT = 1050  # up to this number they run from the easiest to the hardest
GRADERS = 48  # the model players who tried each

_FIRST_MONDAY = date(2026, 12, 21)
_DAYS_A_WEEK = 7
_BAND = SORTED_COUNT // _DAYS_A_WEEK
_WEEKLY_STRIDE = 47  # it shares no factor with the band, so each of its puzzles gets a week
_WEEKS_LATER = (0, 75, 60)  # so that no puzzle comes twice within a year


class PuzzleNumberError(ValueError):
    """No puzzle has this number."""


class Label(NamedTuple):
    """What a puzzle teaches, and how hard it is."""

    idea: Idea
    solvers: int  # of the `GRADERS`
    is_bookkeeping: bool  # it asks little but to send cards up, and so is never offered

    def __str__(self) -> str:
        return f"{self.idea} {self.solvers}{' bookkeeping' * self.is_bookkeeping}"


def puzzle_number(given: object) -> int:
    """Read a puzzle's number from an integer, or from text such as "12" or "#12"."""
    number = given
    if isinstance(given, str):
        digits = given.strip().lstrip("#№").strip()
        if digits.isascii() and digits.isdigit() and len(digits) < 20:
            number = int(digits)
    if type(number) is not int or not 1 <= number <= COUNT:
        raise PuzzleNumberError(
            f"there is no puzzle {reprlib.repr(number)}: they are numbered from 1 to {COUNT}"
        )
    return number


def numbered_puzzle(number: int) -> Puzzle:
    return read_puzzle(_lines()[puzzle_number(number) - 1])


@cache
def labels() -> dict[int, Label]:
    """Return each puzzle's label, by its number."""
    rows = map(str.split, LABELS_FILE.read_text(encoding="ascii").splitlines())
    return {
        number: Label(cast(Idea, idea), int(solvers), bool(mark))
        for number, (idea, solvers, *mark) in enumerate(rows, 1)
    }


def daily_puzzle(day: date) -> int:
    """Return the day's puzzle: from the easiest seventh on Monday, to the hardest on Sunday.

    Bookkeeping gives way to the puzzle that the same weekday has over a year later.
    """
    week, weekday = divmod((day - _FIRST_MONDAY).days, _DAYS_A_WEEK)
    weeks = (week + later for later in _WEEKS_LATER)
    numbers = (weekday * _BAND + (each + 1) * _WEEKLY_STRIDE % _BAND + 1 for each in weeks)
    return next(number for number in numbers if not labels()[number].is_bookkeeping)


@cache
def _lines() -> list[str]:
    return FILE.read_text(encoding="ascii").splitlines()
