import random
from datetime import date, timedelta

import pytest

from josephine.app.records.streak import streak_of

FIRST = date(2027, 1, 1)


def days_of(marks, wanted="x"):
    return {FIRST + timedelta(place) for place, mark in enumerate(marks) if mark in wanted}


def measured(marks, wanted="x", open_day=None):
    """Measure a streak given as a mark for each day, up to today."""
    streak = streak_of(days_of(marks, wanted), FIRST + timedelta(len(marks) - 1), open_day)
    return streak["days"], streak["best"]


@pytest.mark.parametrize(
    ("marks", "days", "best"),
    [
        (".", 0, 0),
        ("xxx.", 3, 3),
        ("xxx..", 3, 3),
        ("xxx...", 0, 3),
        ("xxx.x", 4, 4),
        ("xxx..x", 1, 3),
        ("xxxxxx.xxxxxx.xxxxxx.x", 19, 19),
        ("xxxxxx.xxxxx.x", 6, 11),
        ("xxxxxx.xx..", 2, 8),
        ("x.x.x.x.x", 2, 2),
    ],
)
def test_one_missed_day_in_seven_is_forgiven(marks, days, best):
    assert measured(marks) == (days, best)


def by_the_first_release(marks, is_yesterday_open):
    """Count unbroken runs of wins. Today, and a yesterday that is still open, break none."""
    ended = marks if marks[-1] == "w" else marks[: -2 if is_yesterday_open else -1]
    runs = marks.replace("x", ".").split(".")
    return len(ended) - len(ended.rstrip("w")), max(map(len, runs))


def test_nobodys_streak_or_best_is_shorter_than_by_the_first_release():
    chance = random.Random(1)
    for _ in range(2000):
        weights = [chance.random() ** 2 for _ in "wx."]
        marks = "".join(chance.choices("wx.", weights, k=chance.randint(2, 60)))
        was_open = marks[-2] != "w" and chance.random() < 0.3
        open_day = FIRST + timedelta(len(marks) - 2) if was_open and marks[-2] == "." else None
        days, best = measured(marks, "wx", open_day)
        old_days, old_best = by_the_first_release(marks, was_open)
        assert old_days <= days <= best >= old_best, marks
