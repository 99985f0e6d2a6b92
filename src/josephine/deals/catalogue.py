"""The deals proved winnable, which ship with the package. scripts/make_catalogue.py lists them."""

import json
from datetime import date
from functools import cache
from pathlib import Path

from josephine.rules.levels import LEVELS
from josephine.rules.variants import rules_for

FOLDER = Path(__file__).with_name("data")
# The solver wins every deal of the catalogue within this many nodes, and all dailies but one.
MOST_NODES = 150_000
FIRST_DEAL = 31217288  # of Josephine: an easy deal that even very careless model players win

# These are apart from the catalogue because they must never change.
DAILY_FILES = {"easy": "daily-easy.txt", "medium": "daily-medium.txt", "hard": "daily.txt"}
_FIRST_DAY = date(2026, 12, 25)


@cache
def catalogue(variant: str) -> dict[str, list[int]]:
    """Return each level's deal numbers, in rising order. A variant not yet graded has none."""
    rules_for(variant)
    file = FOLDER / f"{variant}.json"
    levels = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {level: levels.get(level, []) for level in LEVELS}


def daily_deal(day: date, level: str) -> int:
    """Return the number of that day's deal of Josephine."""
    numbers = daily_list(level)
    return numbers[(day - _FIRST_DAY).days % len(numbers)]


def is_daily(number: int) -> bool:
    """Tell whether it is any day's deal, at any level. No catalogue has such a number."""
    return number in _every_daily()


@cache
def daily_list(level: str) -> tuple[int, ...]:
    return tuple(map(int, (FOLDER / DAILY_FILES[level]).read_text(encoding="utf-8").split()))


@cache
def _every_daily() -> frozenset[int]:
    return frozenset(number for level in LEVELS for number in daily_list(level))
