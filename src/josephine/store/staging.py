"""Adding many games at once, without keeping a running game from saving its moves.

They are written ahead in short transactions, each row under a marked id that hides it. One more
transaction takes the marks off, and so all the games appear or none. A row is written together
with its steps, so that a file which loses its end does not lose the rows of all the games.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar

from josephine.rules.game import Game
from josephine.store.database import BusyError, Database, StoreError, connect, named_errors
from josephine.store.games import NEXT_RECENCY, GameStore
from josephine.store.saved_games import (
    STAGED,
    SavedGame,
    delete_steps,
    has_game,
    put_row,
    put_steps,
)
from josephine.work import Work

_LOCK = "importing.lock"
_LONGEST_HOLD = 0.05  # seconds
_LOCK_WAIT_MS = 20_000

_T = TypeVar("_T")


@contextmanager
def importing(database: Database) -> Iterator[None]:
    """One import at a time. Games that were written ahead and never shown are cleared."""
    [(usual_wait,)] = database.execute("PRAGMA busy_timeout")
    with _locked(database):
        database.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")
        try:
            _clear(database)
            yield
        finally:
            with suppress(StoreError):
                _clear(database)
            database.execute(f"PRAGMA busy_timeout = {usual_wait}")


def adding_long_game(
    database: Database,
    game_id: str,
    game: Game,
    deal: int | str | None,
    level: str | None,
    daily: str | None,
) -> Work[None]:
    """Save a game that comes with its steps, as practice. Does nothing if the id is taken."""
    yield 0
    games = GameStore(database)
    with database.transaction():
        if not games.has_row(game_id):
            record = games.create(game.positions[0], deal, level, daily, game_id=game_id)
            for number, step in enumerate(game.steps, 1):
                games.put_step(game_id, number, step, 0)
            games.mark_practice(game_id)
            games.put_state(record, game, went_back=False)


def write_ahead(database: Database, games: Iterable[SavedGame]) -> None:
    """Those that are not here yet. `show` completes each."""

    def write(game: SavedGame) -> None:
        if not has_game(database, game["id"]):
            put_row(database, {**game, "id": STAGED + game["id"]})
            put_steps(database, game)

    database.execute("PRAGMA foreign_keys = OFF")
    try:
        _in_turns(database, write, games)
    finally:
        database.execute("PRAGMA foreign_keys = ON")


def ready_to_show(database: Database) -> set[str]:
    """The ids that were written ahead, less any that a game has taken since."""
    query = "SELECT substr(id, ?) FROM games WHERE id GLOB ? EXCEPT SELECT id FROM games"
    return {game_id for (game_id,) in database.execute(query, len(STAGED) + 1, f"{STAGED}*")}


def show(database: Database, ids: Iterable[str]) -> None:
    """They become the last games, in that order."""
    database.execute_for_each(
        f"UPDATE games SET id = ?, recency = {NEXT_RECENCY} WHERE id = ?",
        ((game_id, STAGED + game_id) for game_id in ids),
    )


def _clear(database: Database) -> None:
    def clear(game_id: str) -> None:
        database.execute("DELETE FROM games WHERE id = ?", STAGED + game_id)
        if not has_game(database, game_id):
            delete_steps(database, game_id)

    left = database.execute("SELECT id FROM games WHERE id GLOB ?", f"{STAGED}*")
    _in_turns(database, clear, (marked.removeprefix(STAGED) for (marked,) in left))


def _in_turns(database: Database, write: Callable[[_T], None], items: Iterable[_T]) -> None:
    remaining = iter(items)
    for first in remaining:
        with database.transaction():
            began = time.monotonic()
            write(first)
            for item in remaining:
                write(item)
                if time.monotonic() - began > _LONGEST_HOLD:
                    break
            else:
                return
        # SQLite keeps no queue: a waiting writer gets the lock only if it finds it free.
        time.sleep((time.monotonic() - began) / 2)


@contextmanager
def _locked(database: Database) -> Iterator[None]:
    """SQLite's lock works on every system, and goes with the process however that ends."""
    path = database.path.with_name(_LOCK)
    with named_errors(path):
        lock = connect(path)
    with closing(lock):
        while not lock.in_transaction:
            with suppress(BusyError), named_errors(path):
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN IMMEDIATE")
        yield
