"""Keep the costliest mistake of each reviewed game, by the idea that it missed."""

from collections import Counter

from josephine.formats.ideas import IDEA_MISSED, Idea
from josephine.store.database import Database


def note_mistake(database: Database, game_id: str, idea: Idea) -> None:
    """Save a game's mistake in place of any that an earlier review found."""
    with database.transaction():
        database.execute(
            "UPDATE games SET mistake = ?1 WHERE id = ?2 AND mistake IS NOT ?1", idea, game_id
        )


def mistake_counts(database: Database, since: str | None = None) -> list[tuple[Idea, int]]:
    """Count the games in which each idea was missed: the commonest first, then the latest.

    With `since`, count only the games that were begun after that time.
    """
    rows = database.execute(
        "SELECT mistake FROM games WHERE mistake IS NOT NULL AND NOT practice"
        " AND (?1 IS NULL OR started_at > ?1) ORDER BY recency DESC",
        since,
    )
    return Counter(IDEA_MISSED[name] for (name,) in rows if name in IDEA_MISSED).most_common()
