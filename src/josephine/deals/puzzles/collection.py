"""The numbered puzzles, from the easiest to the hardest. A number's puzzle must never change."""

import reprlib
from datetime import date
from functools import cache
from pathlib import Path

from josephine.deals.puzzles.notation import read_puzzle
from josephine.deals.puzzles.puzzle import Puzzle

FILE = Path(__file__).with_name("puzzles.txt")
COUNT = 1050

_FIRST_MONDAY = date(2026, 12, 21)
_DAYS_A_WEEK = 7
_BAND = COUNT // _DAYS_A_WEEK
_WEEKLY_STRIDE = 47  # it shares no factor with the band, so each of its puzzles gets a week


class PuzzleNumberError(ValueError):
    """No puzzle has this number."""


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


def daily_puzzle(day: date) -> int:
    """Return the day's puzzle: from the easiest seventh on Monday, to the hardest on Sunday."""
    week, weekday = divmod((day - _FIRST_MONDAY).days, _DAYS_A_WEEK)
    return weekday * _BAND + (week + 1) * _WEEKLY_STRIDE % _BAND + 1


@cache
def _lines() -> list[str]:
    return FILE.read_text(encoding="ascii").splitlines()
