"""The player's commonest mistake, over the games that were reviewed."""

from contextlib import suppress
from typing import TypedDict

from josephine.app.coach.causes import MISTAKES
from josephine.app.coach.turning import Blame, Turning
from josephine.formats.mistakes import Mistake
from josephine.store.database import Database, StoreError
from josephine.store.mistakes import mistake_counts, note_mistake

_LEAST_GAMES = 2


class Habit(TypedDict):
    """It lost `count` of the `total` games in which a review found a mistake."""

    mistake: Mistake
    count: int
    total: int


def note_turning(database: Database, game_id: str, turning: Turning | None) -> None:
    """Only a mistake that could have been avoided counts. A full disk loses just the count."""
    if turning and turning["cause"] and turning["blame"] is Blame.MISTAKE:
        with suppress(StoreError):
            note_mistake(database, game_id, MISTAKES[turning["cause"]["harm"]])


def habit_of(database: Database) -> Habit | None:
    counts = mistake_counts(database)
    if not counts or counts[0][1] < _LEAST_GAMES:
        return None
    return Habit(mistake=counts[0][0], count=counts[0][1], total=sum(n for _, n in counts))
