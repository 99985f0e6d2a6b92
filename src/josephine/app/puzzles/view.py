"""A puzzle by its id, and what the page is told of it with every move.

An id is a puzzle's number, the id of the player's game that it comes from, or the idea of the
chapter that it demonstrates.
"""

from typing import TypedDict

from josephine.deals.puzzles.chapters import chapters, in_chapters
from josephine.deals.puzzles.collection import PuzzleNumberError, labels, numbered_puzzle
from josephine.deals.puzzles.puzzle import Goal, Puzzle
from josephine.formats.ideas import Idea
from josephine.formats.saved_puzzle import is_numbered, is_own
from josephine.rules.cards import Card
from josephine.rules.game import Game
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.store.database import Database
from josephine.store.puzzles import find_puzzle


class ChapterPlace(TypedDict):
    idea: Idea
    place: int  # from 1, or 0 for the demonstration
    puzzles: list[int]


class PuzzleView(TypedDict):
    id: str
    number: int | None  # none in a demonstration, or if it is from the player's own game
    goal: Goal
    card: Card | None
    shortest: int  # the fewest moves that solve it, besides the automatic ones
    solved: bool
    shown: bool  # the solution has been asked for in this try
    idea: Idea | None  # once it is solved
    chapter: ChapterPlace | None


def puzzle_with_id(database: Database, puzzle_id: str) -> Puzzle:
    """Return the puzzle that the id names. Raises PuzzleNumberError."""
    if chapter := chapters().get(puzzle_id):
        return numbered_puzzle(chapter.example)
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
    number = int(puzzle_id) if is_numbered(puzzle_id) else None
    solved, place = is_solved(puzzle, game), _place_in_chapter(puzzle_id, number)
    # A puzzle from a game is always a column that the player could have cleared.
    idea: Idea = labels()[number].idea if number else place["idea"] if place else "empty_a_column"
    return PuzzleView(
        id=puzzle_id,
        number=number,
        goal=puzzle.goal,
        card=puzzle.card,
        shortest=len(puzzle.solution),
        solved=solved,
        shown=shown,
        idea=idea if solved else None,
        chapter=place,
    )


def _place_in_chapter(puzzle_id: str, number: int | None) -> ChapterPlace | None:
    chapter = in_chapters().get(number) if number else chapters().get(puzzle_id)
    if chapter is None or number == chapter.example:
        return None
    place = chapter.puzzles.index(number) + 1 if number else 0
    return ChapterPlace(idea=chapter.idea, place=place, puzzles=list(chapter.puzzles))
