"""The copies of a game that went different ways on two computers. One of them counts.

Their ids differ only in four digits in the middle, so they stay known as one family wherever
they are sent and however they are played on.
"""

import secrets

from josephine.formats.saved_game import SavedGame
from josephine.store.database import Database, StoreError
from josephine.store.games import GameStore, derived_id
from josephine.store.saved_games import start_text

_MOST_TRIES = 100

# SQL for a row of `games` that is left out of the statistics because another copy of it counts.
IS_SPARE_COPY = """(practice AND EXISTS (
    SELECT 1 FROM games counted
    WHERE counted.id BETWEEN substr(games.id, 1, 4) AND substr(games.id, 1, 4) || 'g'
    AND substr(counted.id, 9) = substr(games.id, 9) AND NOT counted.practice
))"""


def family_of(game_id: str) -> str:
    """Return a GLOB pattern that the ids of all its copies match."""
    return f"{game_id[:4]}????{game_id[8:]}"


def free_id(database: Database, game_id: str) -> str:
    """Return that id if no game has it, or else an unused id of the same family."""
    games, candidate = GameStore(database), game_id
    for _ in range(_MOST_TRIES):
        if not games.has_row(candidate):
            return candidate
        candidate = family_of(game_id).replace("????", secrets.token_hex(2))
    raise StoreError(f"the game {game_id} has too many copies")


def is_early_copy(game: SavedGame, original_id: str) -> bool:
    """Tell whether this is a copy with the id that release 0.1 derived from its original's."""
    seed = repr((original_id, start_text(game.start), game.steps, game.won_at))
    return game.id == derived_id(seed)


def count_the_won_copy(database: Database, game_id: str) -> None:
    """Let a copy that has just been won count in place of an unfinished one."""
    unfinished = database.execute(
        "SELECT id FROM games WHERE id GLOB ? AND won_at IS NULL AND NOT practice"
        " AND start = (SELECT start FROM games WHERE id = ? AND won_at IS NOT NULL AND practice)",
        *(family_of(game_id), game_id),
    )
    for (other,) in unfinished:
        database.execute(
            "UPDATE games SET practice = (id = ?1) WHERE id IN (?1, ?2)", other, game_id
        )
