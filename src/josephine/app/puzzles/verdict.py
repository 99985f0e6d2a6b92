"""Whether a try at a puzzle can still succeed, why not, and the way on."""

from typing import TypedDict

from josephine.app.puzzles.view import is_solved
from josephine.app.table.view import Arrow, arrow_for
from josephine.deals.puzzles.failure import FatalMove, Obstacle, mistake_in, obstacle_in
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import Finding, searching
from josephine.rules.game import Game
from josephine.rules.position import Position
from josephine.work import Work, part


class Failed(TypedDict):
    back: int  # the steps to undo, so as to stand before the fatal one
    mistake: FatalMove | None  # of the fatal step
    obstacle: Obstacle  # from where the game stands


class PuzzleVerdict(TypedDict):
    failed: Failed | None  # only where that is proved
    move: Arrow | None  # the next of a solution, if it is on show


def judging(puzzle: Puzzle, game: Game, shows_move: bool) -> Work[PuzzleVerdict]:
    if is_solved(puzzle, game):
        return PuzzleVerdict(failed=None, move=None)
    positions = game.positions
    here = yield from part(_finding(puzzle, game.position), 0, 0.5)
    if not here.is_impossible:
        move = arrow_for(game.position, here.line[:1]) if here.line and shows_move else None
        return PuzzleVerdict(failed=None, move=move)
    # Find the last step that could still be solved from. The puzzle's start always can.
    for step in reversed(range(game.cursor)):
        before = yield from part(_finding(puzzle, positions[step]), 0.5, 1)
        if not before.is_impossible:
            break
    mistake = None
    if before.line:
        mistake = mistake_in(positions[step], game.steps[step][0], before.line)
    obstacle = obstacle_in(puzzle, here.boards)
    failed = Failed(back=game.cursor - step, mistake=mistake, obstacle=obstacle)
    return PuzzleVerdict(failed=failed, move=None)


def _finding(puzzle: Puzzle, position: Position) -> Work[Finding]:
    """Find a way to the goal. On the puzzle's own solution, that is the rest of it."""
    known = puzzle.solved_game().positions
    if position in known:
        return Finding(puzzle.solution[known.index(position) :], [])
    return (yield from searching(puzzle, position))
