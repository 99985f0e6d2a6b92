"""Writing much in short transactions, so that it takes effect all at once or not at all.

The rows of a batch stay hidden until one last, short transaction finishes it (see `rows`). A batch
that is cancelled or killed needs no undoing: `clearing` deletes its rows later.
"""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import accumulate, chain
from typing import Any, Literal, TypeAlias, TypeVar, get_args

from josephine.formats.steps import MOST_STEPS, GameTooLongError, writing_steps
from josephine.rules.game import Game
from josephine.store.database import BusyError, Database, StoreError
from josephine.store.games import GameStore, new_row
from josephine.store.rows import ROWS_A_SLICE, key_of
from josephine.store.saved_games import GAME_WEIGHT, inserts, step_count
from josephine.work import Work, part

# One batch of each kind is under way at a time, in all programs together.
Kind: TypeAlias = Literal["import", "link"]

_T = TypeVar("_T")
_LONGEST_WAIT = 20  # seconds, for another program's transaction
_DISCARDED = 0  # in `replaced_in`: no batch has this number, so the row is never current


class Batch:
    """Rows that are being written. `staging` makes one."""

    def __init__(self, database: Database, kind: Kind) -> None:
        self._database, self._kind = database, kind
        self._number = 1 + secrets.randbits(48)

    def begin(self) -> None:
        self._database.execute("INSERT INTO batches VALUES (?, ?)", self._number, self._kind)

    def writing(self, games: Iterable[tuple[Mapping[str, Any], str | None]]) -> Work[None]:
        """Write these games, each with the key of any row that it is to replace."""
        yield from _writing(self._database, chain.from_iterable(self._inserts(*g) for g in games))

    def discard(self, game_id: str) -> None:
        """Take back what was written for that game."""
        update = "UPDATE games SET replaced_in = ? WHERE id BETWEEN ?2 AND ?2 || 'g' AND +{} = ?"
        self._database.execute(update.format("replaced_in"), None, game_id, self._number)
        self._database.execute(update.format("added_in"), _DISCARDED, game_id, self._number)

    def take_changed_ids(self) -> list[str]:
        """The games that were changed, added or deleted since an import last asked."""
        rows = self._database.execute("SELECT id FROM changed_games")
        self._database.execute("DELETE FROM changed_games")
        return [game_id for (game_id,) in rows]

    def finish(self) -> None:
        """Make its rows current, and those that they replace not."""
        self._database.execute("DELETE FROM batches WHERE number = ?", self._number)
        if self._kind == "import":
            self._database.execute("REPLACE INTO settings VALUES ('last_import', ?)", self._number)

    def _inserts(self, values: Mapping[str, Any], old_key: str | None) -> Iterator[int]:
        yield from inserts(self._database, {**values, "added_in": self._number})
        if old_key:
            query = "UPDATE games SET replaced_in = ? WHERE id = ?"
            self._database.execute(query, self._number, old_key)


def staging(database: Database, kind: Kind, fill: Callable[[Batch], Work[_T]]) -> Work[_T]:
    """Run `fill` on a new batch, once no other of its kind is under way.

    It must not yield after `Batch.finish`, so that whatever is cancelled has changed nothing.
    """
    while True:
        with database.lock(kind) as is_ours:
            if is_ours:
                return (yield from _filling(database, kind, fill))
        yield 0


def transacting(database: Database, write: Callable[[], _T]) -> Work[_T]:
    """Call `write` in a transaction, yielding for as long as another program is writing."""
    deadline = time.monotonic() + _LONGEST_WAIT
    while True:
        try:
            with database.transaction(wait=0):
                return write()
        except BusyError:
            if time.monotonic() > deadline:
                raise
        yield 0


def last_import(database: Database) -> object:
    """A value that changes whenever an import takes effect."""
    return database.execute("SELECT value FROM settings WHERE name = 'last_import'")


def clearing(database: Database) -> Work[None]:
    """Delete the rows that were replaced, and those of batches that will never be finished."""
    for kind in get_args(Kind):
        if database.execute("SELECT 1 FROM batches WHERE kind = ?", kind):
            with database.lock(kind) as is_abandoned, suppress(BusyError):
                if is_abandoned:
                    with database.transaction(wait=0):
                        _abandon(database, kind)
    if _next_to_clear(database) or _abandoned(database):
        yield from _writing(database, _deletes(database))


def adding_long_game(
    database: Database,
    game_id: str,
    game: Game,
    deal: int | str | None,
    level: str | None,
    daily: str | None,
) -> Work[None]:
    """Save a game that comes with its steps, as practice. Does nothing if the id is taken."""
    games = GameStore(database)
    if len(game.steps) > MOST_STEPS:
        raise GameTooLongError
    texts = yield from part(writing_steps(game.steps), 0, 0.2)
    start = game.positions[0]

    def fill(batch: Batch) -> Work[None]:
        row = new_row(game_id, start, deal, level, daily) | {"practice": True}
        lists = {"steps": texts, "step_ms": [0] * len(texts), "bookmarks": []}
        for written, _ in enumerate(batch.writing([(row | lists, None)])):
            yield min(written * ROWS_A_SLICE / (len(texts) or 1), 1)
        yield from part(transacting(database, lambda: finish(batch)), 1, 1)

    def finish(batch: Batch) -> None:
        if games.has_row(game_id):
            batch.discard(game_id)
            batch.finish()
            return
        is_assisted = games.was_coached(start)
        batch.finish()
        key = key_of(database, game_id)
        database.execute("UPDATE games SET assisted = ? WHERE id = ?", is_assisted, key)
        if record := games.find(game_id):
            games.put_state(record, game, went_back=False)

    yield from part(staging(database, "link", fill), 0.2, 1)


def _filling(database: Database, kind: Kind, fill: Callable[[Batch], Work[_T]]) -> Work[_T]:
    batch = Batch(database, kind)
    yield from transacting(database, lambda: _abandon(database, kind))
    yield from _writing(database, _deletes(database))
    yield from transacting(database, batch.begin)
    try:
        return (yield from fill(batch))
    except (StoreError, MemoryError):
        # The disk may be full of this batch, and play needs the room.
        with suppress(StoreError), database.transaction(wait=0):
            _abandon(database, kind)
        with suppress(StoreError):
            yield from part(_writing(database, _deletes(database)), 1, 1)
        raise


def _writing(database: Database, writes: Iterator[int]) -> Work[None]:
    """Run `writes`, which yields how many rows it wrote, in a transaction for each slice."""

    def write_some() -> bool:
        """Return whether there may be more."""
        return any(rows >= ROWS_A_SLICE for rows in accumulate(writes))

    while (yield from transacting(database, write_some)):
        yield 0


def _abandon(database: Database, kind: Kind) -> None:
    """Give up any batch of that kind. The caller holds the kind's lock."""
    database.execute("UPDATE batches SET kind = 'abandoned' WHERE kind = ?", kind)
    if kind == "import":
        database.execute("DELETE FROM changed_games")


def _abandoned(database: Database) -> list[int]:
    return [n for (n,) in database.execute("SELECT number FROM batches WHERE kind = 'abandoned'")]


def _next_to_clear(database: Database) -> str | None:
    """The key of a row that will never be current."""
    rows = database.execute(
        "SELECT id FROM games WHERE added_in IN"
        " (SELECT number FROM batches WHERE kind = 'abandoned') UNION ALL"
        " SELECT id FROM games INDEXED BY games_replaced WHERE replaced_in IS NOT NULL"
        " AND replaced_in NOT IN (SELECT number FROM batches) LIMIT 1"
    )
    return rows[0][0] if rows else None


def _deletes(database: Database) -> Iterator[int]:
    """Each turn looks afresh, since another program may be clearing too."""
    while True:
        if key := _next_to_clear(database):
            # From the end, since a gap in a game's steps is taken for damage.
            count = step_count(database, key)
            if (kept := count - ROWS_A_SLICE) > 0:
                database.execute("DELETE FROM steps WHERE game = ? AND number > ?", key, kept)
                database.execute("DELETE FROM bookmarks WHERE game = ? AND step > ?", key, kept)
            else:
                database.execute("DELETE FROM games WHERE id = ?", key)
            yield min(count, ROWS_A_SLICE) + GAME_WEIGHT
        elif abandoned := _abandoned(database):
            query = "SELECT id FROM games WHERE replaced_in = ? LIMIT 1"
            if spared := database.execute(query, abandoned[0]):
                database.execute("UPDATE games SET replaced_in = NULL WHERE id = ?", *spared[0])
            else:
                database.execute("DELETE FROM batches WHERE number = ?", abandoned[0])
            yield GAME_WEIGHT
        else:
            return
