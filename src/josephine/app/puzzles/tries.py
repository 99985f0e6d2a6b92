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


class PuzzleTries:
    """Only the try that was opened last is kept."""

    def __init__(self, database: Database, dealer: Dealer, replays: Replays) -> None:
        self._database, self._dealer, self._replays = database, dealer, replays

    def unsolved_try(self, puzzle_id: str) -> GameRecord:
        """The try under way, or a new one."""
        puzzle = puzzle_with_id(self._database, puzzle_id)
        record = GameStore(self._database).try_at(puzzle_id)
        if record and not is_solved(puzzle, self._replays.game_of(record)):
            return record
        return self._dealer.puzzle(puzzle_id, puzzle.position)

    def note_step(self, record: GameRecord, game: Game) -> None:
        """Refuse the step just played if it draws, and save the result if it solves the puzzle."""
        assert record.puzzle
        if game.steps[game.cursor - 1][0] == DRAW:
            raise IllegalMoveError(Reason(Code.NO_DRAW_IN_PUZZLE))
        if puzzle_with_id(self._database, record.puzzle).is_solved_at(game.position):
            result = SavedPuzzle(id=record.puzzle, result="shown" if record.assisted else "solved")
            put_puzzles(self._database, [result])
