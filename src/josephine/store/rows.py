"""Which row of `games` is a game's present one.

An import writes its rows beside those in use, in a batch that takes effect all at once. So a game
may have several rows, and their column `id` is a key: the game's id, with more digits after it if
that was taken. A row is current once the batch in `added_in` is finished, and until the one in
`replaced_in` is. The table `batches` lists those that are not.
"""

import secrets

from josephine.formats.saved_game import ID_LENGTH
from josephine.rules.levels import LEVELS
from josephine.rules.variants import VARIANTS
from josephine.store.database import Database
from josephine.store.schema import is_current

IS_CURRENT = is_current("games")
GAME_ID = f"substr(id, 1, {ID_LENGTH})"
NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
ROWS_A_SLICE = 1000


def is_usable() -> str:
    """SQL for a row that is current and not damaged, so that damage costs that game alone."""
    # Without the plus, SQLite would go by the index of variants, and so read every game.
    return f"""(
        {IS_CURRENT} AND id NOT GLOB '*[^0-9a-f]*'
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


def key_of(database: Database, game_id: str) -> str:
    """The key of the game's current row, or "" if there is no such game."""
    rows = database.execute(
        f"SELECT id FROM games WHERE id BETWEEN ?1 AND ?1 || 'g' AND {GAME_ID} = ?1"
        f" AND {IS_CURRENT}",
        game_id,
    )
    return rows[0][0] if rows else ""


def free_key(database: Database, game_id: str) -> str:
    """A key for a new row of that game."""
    is_taken = database.execute("SELECT 1 FROM games WHERE id = ?", game_id)
    return game_id + secrets.token_hex(4) if is_taken else game_id


def note_change(database: Database, key: str) -> None:
    """Tell an import under way of a change that leaves the game's row as it is."""
    database.execute("UPDATE games SET revision = revision WHERE id = ?", key)
