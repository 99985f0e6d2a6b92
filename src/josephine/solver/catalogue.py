"""The deals proved winnable, which ship with the package. scripts/make_catalogue.py lists them."""

import json
from datetime import date
from functools import cache
from pathlib import Path

from josephine.core.rules import rules_for

FOLDER = Path(__file__).with_name("deals")
LEVELS = ("easy", "medium", "hard")
# The solver wins every deal of the catalogue within this many nodes.
MOST_NODES = 150_000

_FIRST_DAY = date(2026, 12, 25)


@cache
def catalogue(variant: str) -> dict[str, list[int]]:
    """The deal numbers of each level, in rising order."""
    rules_for(variant)
    levels = json.loads((FOLDER / f"{variant}.json").read_text(encoding="utf-8"))
    return {level: levels[level] for level in LEVELS}


def daily_deal(day: date) -> int:
    """A deal of Josephine. The list is apart from the catalogue because it must never change."""
    numbers = (FOLDER / "daily.txt").read_text(encoding="utf-8").split()
    return int(numbers[(day - _FIRST_DAY).days % len(numbers)])
