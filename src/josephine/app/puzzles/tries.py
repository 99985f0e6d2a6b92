"""What sets a try at a puzzle apart from other games. The caller holds a transaction."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone

from josephine.app.puzzles.view import is_solved, puzzle_with_id
from josephine.app.table.dealer import Dealer
from josephine.app.table.replays import Replays
from josephine.deals.puzzles.collection import daily_puzzle
from josephine.formats.saved_puzzle import SavedPuzzle, is_own
from josephine.rules.errors import Code, IllegalMoveError, Reason
from josephine.rules.game import Game
from josephine.rules.moves import DRAW
from josephine.store.database import Database
from josephine.store.games import GameRecord, GameStore, now
from josephine.store.puzzles import put_puzzles

_GRACE = timedelta(hours=3)  # after midnight, as for a daily deal


def unsolved_try(
    database: Database, dealer: Dealer, replays: Replays, puzzle_id: str
) -> GameRecord:
    """Return the try under way at that puzzle, or a new one. Only the latest try is kept."""
    puzzle = puzzle_with_id(database, puzzle_id)
    record = GameStore(database).try_at(puzzle_id)
    if record and not is_solved(puzzle, replays.game_of(record)):
        return record
    return dealer.puzzle(puzzle_id, puzzle.position)


def note_puzzle_step(
    database: Database, record: GameRecord, game: Game, minutes_east: int | None
) -> None:
    """Refuse the step just played if it draws, and save the result if it solves the puzzle."""
    assert record.puzzle
    if game.steps[game.cursor - 1][0] == DRAW:
        raise IllegalMoveError(Reason(Code.NO_DRAW_IN_PUZZLE))
    if not puzzle_with_id(database, record.puzzle).is_solved_at(game.position):
        return
    if is_own(record.puzzle):
        saved = SavedPuzzle(id=record.puzzle)
    elif record.assisted:
        saved = SavedPuzzle(id=record.puzzle, tried_at=now(), missed=True)
    else:
        days = _days_as_daily(record.puzzle, minutes_east)
        saved = SavedPuzzle(id=record.puzzle, tried_at=now(), days=days)
    put_puzzles(database, [replace(saved, result="shown" if record.assisted else "solved")])


def _days_as_daily(puzzle_id: str, minutes_east: int | None) -> list[str] | None:
    """List today if this is its puzzle, or yesterday's date while the night's grace lasts."""
    zone = None if minutes_east is None else timezone(timedelta(minutes=minutes_east))
    moment = datetime.fromisoformat(now()).astimezone(zone)
    days = {moment.date(), (moment - _GRACE).date()}
    return [str(day) for day in days if str(daily_puzzle(day)) == puzzle_id] or None
