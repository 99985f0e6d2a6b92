"""Pieces of SQL that the queries on `games` share."""

from josephine.rules.levels import LEVELS
from josephine.rules.variants import VARIANTS

NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
# The player knew the cards: the game was restarted, or another of its deal was begun before it was
# won, even one that has been deleted since. For a game that is not won, its first move or else the
# present takes the place of the win.
IS_SECOND_TRY = """(restarted OR EXISTS (
    SELECT 1 FROM games other
    WHERE other.variant = games.variant AND other.deal = games.deal
    AND other.id != games.id AND NOT other.practice
    AND (other.started_at, other.rowid)
        < (coalesce(games.won_at, games.started_at, '9'), games.rowid)
) OR EXISTS (
    SELECT 1 FROM deleted_tries other
    WHERE other.variant = games.variant AND other.deal = games.deal
    AND other.id NOT IN (SELECT id FROM games)
    AND other.started_at < coalesce(games.won_at, games.started_at, '9')
))"""
ROWS_A_SLICE = 1000


def is_usable() -> str:
    """Return the SQL condition that a game's row is undamaged.

    Queries pass over the other rows, so that damage to one game costs that game alone.
    """
    # Without the plus, SQLite would go by the index of variants, and so read every game.
    return f"""(
        id NOT GLOB '*[^0-9a-f]*'
        AND +variant IN ({", ".join(map(repr, VARIANTS))})
        AND coalesce(deal, '') NOT GLOB '*[^0-9]*'
        AND (level IS NULL OR level IN {LEVELS})
        AND date(daily) IS daily
        AND datetime(coalesce(started_at, created_at)) IS NOT NULL
        AND (won_at IS NULL OR datetime(won_at) IS NOT NULL)
        AND typeof(cursor) = 'integer' AND typeof(elapsed_ms) = 'integer'
        AND typeof(coalesce(watched_from, 0)) = 'integer' AND typeof(coalesce(score, 0)) = 'integer'
        AND typeof(coalesce(won_ms, 0)) = 'integer' AND typeof(coalesce(won_moves, 0)) = 'integer'
    )"""
