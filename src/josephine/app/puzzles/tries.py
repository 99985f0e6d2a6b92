"""What sets a try at a puzzle apart from other games. The caller holds a transaction."""

from josephine.app.puzzles.view import is_solved, puzzle_with_id
from josephine.app.table.dealer import Dealer
from josephine.app.table.replays import Replays
from josephine.formats.saved_puzzle import SavedPuzzle
from josephine.rules.errors import Code, IllegalMoveError, Reason
from josephine.rules.game import Game
from josephine.rules.moves import DRAW
from josephine.store.database import Database
from josephine.store.games import GameRecord, GameStore
from josephine.store.puzzles import put_puzzles


def unsolved_try(
    database: Database, dealer: Dealer, replays: Replays, puzzle_id: str
) -> GameRecord:
    """Return the try under way at that puzzle, or a new one. Only the latest try is kept."""
    puzzle = puzzle_with_id(database, puzzle_id)
    record = GameStore(database).try_at(puzzle_id)
    if record and not is_solved(puzzle, replays.game_of(record)):
        return record
    return dealer.puzzle(puzzle_id, puzzle.position)


def note_puzzle_step(database: Database, record: GameRecord, game: Game) -> None:
    """Refuse the step just played if it draws, and save the result if it solves the puzzle."""
    assert record.puzzle
    if game.steps[game.cursor - 1][0] == DRAW:
        raise IllegalMoveError(Reason(Code.NO_DRAW_IN_PUZZLE))
    if puzzle_with_id(database, record.puzzle).is_solved_at(game.position):
        result = SavedPuzzle(id=record.puzzle, result="shown" if record.assisted else "solved")
        put_puzzles(database, [result])
