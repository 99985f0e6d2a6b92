"""Deleting a game, and bringing it back. Callers hold a transaction."""

import json
from datetime import UTC, datetime, timedelta

from josephine.formats.saved_game import LISTS
from josephine.store.database import Database
from josephine.store.games import GameStore, now
from josephine.store.results.history import IN_GARDEN
from josephine.store.rows import is_usable
from josephine.store.saved_games import COLUMNS, put_game, reading_game, remove_game
from josephine.work import finish

# A deleted game can be brought back for at least this long. A later deletion clears older ones.
_KEPT_FOR = timedelta(days=1)


class InGardenError(Exception):
    def __init__(self) -> None:
        super().__init__("a daily that was played to its end is kept: the garden rests on it")


def delete_game(database: Database, game_id: str) -> None:
    """Move the game to `deleted_games`, if it is there. Raises InGardenError."""
    if database.execute(f"SELECT 1 FROM games WHERE id = ? AND {IN_GARDEN}", game_id):
        raise InGardenError
    stored = finish(reading_game(database, game_id))
    if stored is None:
        return
    if stored.game.assisted:
        GameStore(database).mark_assisted(game_id)
    query = f"SELECT {', '.join(COLUMNS)}, variant FROM games WHERE id = ?"
    [row] = database.rows_by_name(query, game_id)
    values = row | {name: getattr(stored.game, name) for name in LISTS}
    too_old = (datetime.now(UTC) - _KEPT_FOR).isoformat(timespec="seconds")
    database.execute("DELETE FROM deleted_games WHERE deleted_at < ?", too_old)
    database.execute(
        "REPLACE INTO deleted_games VALUES (?, ?, ?, ?)",
        *(game_id, json.dumps(values, default=repr), stored.recency, now()),
    )
    database.execute(
        "REPLACE INTO deleted_tries SELECT variant, deal, id, started_at FROM games"
        f" WHERE id = ? AND deal IS NOT NULL AND started_at IS NOT NULL AND NOT practice"
        f" AND {is_usable()}",
        game_id,
    )
    remove_game(database, game_id)


def restore_game(database: Database, game_id: str) -> bool:
    """Put a deleted game back in its place in the list. Returns whether it is now in the saves."""
    is_here = GameStore(database).find(game_id) is not None
    deleted = database.execute("SELECT game, recency FROM deleted_games WHERE id = ?", game_id)
    if is_here or not deleted:
        return is_here
    [(values, recency)] = deleted
    remove_game(database, game_id)  # if damaged
    is_taken = database.execute("SELECT 1 FROM games WHERE recency = ?", recency)
    put_game(database, json.loads(values) | {"recency": None if is_taken else recency})
    database.execute("DELETE FROM deleted_games WHERE id = ?", game_id)
    return True
