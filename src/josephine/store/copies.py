"""The copies of a game that went different ways on two computers. One of them counts.

Their ids differ only in four digits in the middle, so they stay known as one family wherever
they are sent and however they are played on.
"""

from collections.abc import Container, Sequence
from itertools import count

from josephine.formats.saved_game import SavedGame
from josephine.store.database import Database
from josephine.store.games import derived_id
from josephine.store.saved_games import start_text

# SQL for a row of `games` that is left out of the statistics because another copy of it counts.
IS_SPARE_COPY = """(practice AND EXISTS (
    SELECT 1 FROM games counted
    WHERE counted.id BETWEEN substr(games.id, 1, 4) AND substr(games.id, 1, 4) || 'g'
    AND substr(counted.id, 9) = substr(games.id, 9) AND NOT counted.practice
))"""


def family_of(game_id: str) -> str:
    """A GLOB pattern that the ids of all its copies match."""
    return f"{game_id[:4]}????{game_id[8:]}"


def id_for_a_copy(game_id: str, taken: Container[str]) -> str:
    digits = (derived_id(f"{game_id}{number}")[:4] for number in count())
    ids = (family_of(game_id).replace("????", each) for each in digits)
    return next(each for each in ids if each not in taken)


def is_early_copy(game: SavedGame, original_id: str) -> bool:
    """Whether release 0.1 made this copy. It derived the id from the original's and the moves."""
    seed = repr((original_id, start_text(game.start), game.steps, game.won_at))
    return game.id == derived_id(seed)


def one_that_counts(copies: Sequence[SavedGame]) -> SavedGame:
    """A win if there is one, and of equals the one that counts already."""
    return min(copies, key=lambda game: (game.won_at is None, game.practice))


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
