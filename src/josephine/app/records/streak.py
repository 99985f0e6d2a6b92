"""Count the days in a row on which the player showed up."""

from collections.abc import Iterable, Set
from datetime import date
from typing import TypedDict

_WEEK = 7


class DayStreak(TypedDict):
    """Days in a row. Today breaks no streak until it is over."""

    days: int
    best: int
    has_today: bool
    # Yesterday, while a daily that was begun then can still be ended in time. It breaks no streak.
    open_day: str | None


def streak_of(counted: Set[date], today: date, open_day: date | None = None) -> DayStreak:
    """Measure the present and the best streak, given the days that count."""
    past = sorted(day.toordinal() for day in counted if day <= today)
    lengths, has_today = _lengths(past), today in counted
    # The day still to be played is added to see which streak it would continue.
    days = lengths[-1] if has_today else _lengths([*past, (open_day or today).toordinal()])[-1] - 1
    return DayStreak(
        days=days,
        best=max(lengths, default=0),
        has_today=has_today,
        open_day=str(open_day) if open_day else None,
    )


def _lengths(ordinals: Iterable[int]) -> list[int]:
    """Return the length of the longest streak that ends on each of these rising days.

    A streak may skip one day in any seven, which adds nothing to its length. A second skip within
    seven days does not end it outright: it goes on from the day after the first.
    """
    lengths, length, previous, skipped = [], 0, -_WEEK, -_WEEK
    for day in ordinals:
        if day - previous > 2:
            length, skipped = 0, -_WEEK
        elif day - previous == 2:
            if day - 1 - skipped < _WEEK:
                length = previous - skipped
            skipped = day - 1
        length, previous = length + 1, day
        lengths.append(length)
    return lengths
