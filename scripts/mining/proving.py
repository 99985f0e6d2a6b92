"""Whether a position and a goal make a puzzle: short, not trivial, and fatal to the greedy move."""

from dataclasses import replace
from itertools import pairwise

from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.puzzle import FEWEST_MOVES, Puzzle
from josephine.deals.puzzles.search import Moves, goal_test, searching_from
from josephine.rules.moves import FOUNDATION
from josephine.work import finish
from scripts.mining.greedy import greedy_move

# An ending's last few moves are mostly forced, so it may have more.
MOST_MOVES = {"column": 7, "card": 7, "win": 12}
# A position with more ways to go than this takes a person too long, and the miner too.
_BOARDS_TO_REFUTE = {"column": 40, "card": 40, "win": 200}
_BOARDS_TO_SOLVE = {"column": 200, "card": 300, "win": 1200}


def proved(puzzle: Puzzle) -> Puzzle | None:
    """Return the puzzle with a shortest solution, or None if it is not fit to be numbered.

    Its position must have no safe move.
    """
    position = puzzle.position
    rules, board, is_goal = board_rules(position.variant), board_of(position), goal_test(puzzle)
    greedy = greedy_move(rules, board)
    if greedy is None:
        return None
    refutation = finish(searching_from(greedy[1], rules, is_goal, _BOARDS_TO_REFUTE[puzzle.goal]))
    if not refutation.is_impossible:
        return None
    line = finish(searching_from(board, rules, is_goal, _BOARDS_TO_SOLVE[puzzle.goal])).line
    if line is None or len(line) > MOST_MOVES[puzzle.goal]:
        return None
    return replace(puzzle, solution=line) if real_moves(puzzle, line) >= FEWEST_MOVES else None


def real_moves(puzzle: Puzzle, line: Moves) -> int:
    """Count the line's moves as a player would feel them.

    Cards sent up in a row from one pile count once, and the named card's own move not at all.
    """
    repeats = sum(one == other and one.target == FOUNDATION for one, other in pairwise(line))
    return len(line) - repeats - (puzzle.goal == "card" and line[-1].target == FOUNDATION)
