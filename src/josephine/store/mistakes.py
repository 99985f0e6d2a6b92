"""The kind of mistake that lost each reviewed game."""

from typing import get_args

from josephine.formats.mistakes import Mistake
from josephine.store.database import Database


def note_mistake(database: Database, game_id: str, mistake: Mistake) -> None:
    """It replaces what an earlier review of the game found, so that a game counts once."""
    with database.transaction():
        database.execute(
            "UPDATE games SET mistake = ?1 WHERE id = ?2 AND mistake IS NOT ?1",
            *(mistake, game_id),
        )


def mistake_counts(database: Database) -> list[tuple[Mistake, int]]:
    """The commonest first, and of equals the one in the game played last."""
    return [
        (mistake, count)
        for mistake, count in database.execute(
            f"SELECT mistake, count(*) FROM games WHERE mistake IN {get_args(Mistake)}"
            f" AND NOT practice"
            " GROUP BY mistake ORDER BY 2 DESC, max(recency) DESC"
        )
    ]
