"""What sets a try at a puzzle apart from other games. The caller holds a transaction."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone

from josephine.app.puzzles.view import is_solved, puzzle_with_id
from josephine.app.table.dealer import Dealer
from josephine.app.table.replays import Replays
from josephine.deals.puzzles.chapters import chapters
from josephine.deals.puzzles.collection import daily_puzzle
from josephine.formats.saved_puzzle import SavedPuzzle, is_numbered
from josephine.rules.errors import Code, IllegalMoveError, Reason
from josephine.rules.game import Game
from josephine.store.database import Database, StoreError
from josephine.store.games import GameRecord, GameStore, now
from josephine.store.puzzles import find_puzzle, put_puzzles

_GRACE = timedelta(hours=3)  # after midnight, as for a daily deal


def unsolved_try(
    database: Database, dealer: Dealer, replays: Replays, puzzle_id: str
) -> GameRecord:
    """Return the try under way at that puzzle, or a new one. Only the latest try is kept.

    A demonstration always begins again, since its later steps make no sense without the first.
    """
    puzzle = puzzle_with_id(database, puzzle_id)
    record = GameStore(database).try_at(puzzle_id)
    if record and puzzle_id not in chapters() and not is_solved(puzzle, replays.game_of(record)):
        return record
    return dealer.puzzle(puzzle_id, puzzle.position)


def note_puzzle_step(
    database: Database, record: GameRecord, game: Game, minutes_east: int | None
) -> None:
    """Refuse the step just played if it draws, and save the result if it solves the puzzle."""
    assert record.puzzle
    if game.steps[game.cursor - 1][0].turns_stock:
        raise IllegalMoveError(Reason(Code.NO_DRAW_IN_PUZZLE))
    is_met = puzzle_with_id(database, record.puzzle).is_solved_at(game.position)
    if not is_met or record.puzzle in chapters():
        return
    saved = SavedPuzzle(id=record.puzzle)
    if is_numbered(record.puzzle):
        first_try = replace(saved, tried_at=now(), missed=record.assisted or None)
        days = None if record.assisted else _days_as_daily(record.puzzle, minutes_east)
        saved = replace(find_puzzle(database, record.puzzle) or first_try, days=days)
    put_puzzles(database, [replace(saved, result="shown" if record.assisted else "solved")])


def note_miss(database: Database, puzzle_id: str) -> None:
    """Save that the first try at a numbered puzzle has failed or taken help, if it is the first.

    This opens its own transaction, and on a full disk the miss is forgiven.
    """
    if is_numbered(puzzle_id) and not find_puzzle(database, puzzle_id):
        with suppress(StoreError), database.transaction():
            put_puzzles(database, [SavedPuzzle(id=puzzle_id, tried_at=now(), missed=True)])


def _days_as_daily(puzzle_id: str, minutes_east: int | None) -> list[str] | None:
    """List today if this is its puzzle, or yesterday's date while the night's grace lasts."""
    zone = None if minutes_east is None else timezone(timedelta(minutes=minutes_east))
    moment = datetime.fromisoformat(now()).astimezone(zone)
    days = {moment.date(), (moment - _GRACE).date()}
    return [str(day) for day in days if str(daily_puzzle(day)) == puzzle_id] or None
