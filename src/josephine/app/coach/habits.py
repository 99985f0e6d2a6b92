"""Find the idea that the player misses most, over the games that were reviewed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from josephine.app.coach.review.moments import Moment
from josephine.formats.ideas import Idea
from josephine.store.database import Database, StoreError
from josephine.store.mistakes import mistake_counts, note_mistake

_LEAST_GAMES = 2


class Habit(TypedDict):
    """The idea was the costliest miss in `count` of the `total` games that had a mistake."""

    idea: Idea
    count: int
    total: int


def note_costliest_mistake(database: Database, game_id: str, moments: Sequence[Moment]) -> None:
    """Save the idea of a review's first mistake. Bad luck is no habit, so it does not count."""
    if idea := next((each["idea"] for each in moments if each["kind"] == "mistake"), None):
        # A full disk must not cost the player the review.
        with suppress(StoreError):
            note_mistake(database, game_id, idea)


def habit_of(database: Database) -> Habit | None:
    counts = mistake_counts(database)
    if not counts or counts[0][1] < _LEAST_GAMES:
        return None
    return Habit(idea=counts[0][0], count=counts[0][1], total=sum(n for _, n in counts))
