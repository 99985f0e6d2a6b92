"""A puzzle by its id, and what the page is told of it with every move."""

from typing import TypedDict

from josephine.deals.puzzles.collection import PuzzleNumberError, numbered_puzzle
from josephine.deals.puzzles.puzzle import Goal, Puzzle
from josephine.formats.saved_puzzle import is_own
from josephine.rules.cards import Card
from josephine.rules.game import Game
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.store.database import Database
from josephine.store.puzzles import find_puzzle


class PuzzleView(TypedDict):
    id: str
    number: int | None  # none if it comes from the player's own game
    goal: Goal
    card: Card | None
    shortest: int  # the fewest moves that solve it, besides the automatic ones
    solved: bool
    shown: bool  # the solution has been asked for in this try


def puzzle_with_id(database: Database, puzzle_id: str) -> Puzzle:
    """Return a numbered puzzle, or one from the player's game. Raises PuzzleNumberError."""
    if not is_own(puzzle_id):
        return numbered_puzzle(int(puzzle_id))
    saved = find_puzzle(database, puzzle_id)
    if not (saved and saved.position and saved.moves):
        raise PuzzleNumberError(f"there is no puzzle from the game {puzzle_id}")
    solution = tuple(map(Move.parse, saved.moves))
    return Puzzle(Position.from_dict(saved.position), "column", solution=solution)


def is_solved(puzzle: Puzzle, game: Game) -> bool:
    """Tell whether the try has met the goal. Later moves do not unsolve it."""
    return any(map(puzzle.is_solved_at, game.positions[: game.cursor + 1]))


def puzzle_view(database: Database, puzzle_id: str, game: Game, shown: bool) -> PuzzleView:
    puzzle = puzzle_with_id(database, puzzle_id)
    return PuzzleView(
        id=puzzle_id,
        number=None if is_own(puzzle_id) else int(puzzle_id),
        goal=puzzle.goal,
        card=puzzle.card,
        shortest=len(puzzle.solution),
        solved=is_solved(puzzle, game),
        shown=shown,
    )
