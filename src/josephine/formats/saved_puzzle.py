"""The one shape of a player's progress with a puzzle, in the saves and in the export file."""

from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Annotated, Any, Literal, TypeAlias

from josephine.formats.saved_game import ID_LENGTH
from josephine.formats.schema import Limits, ShapeError, checked
from josephine.rules.game import Game
from josephine.rules.position import Position

# "shown": it was played through with the solution on show.
Result: TypeAlias = Literal["shown", "solved"]

# A puzzle's number, or the id of the player's game that it comes from.
PuzzleId: TypeAlias = Annotated[
    str, Limits(pattern=f"^([1-9][0-9]{{0,5}}|[0-9a-f]{{{ID_LENGTH}}})$", examples=["7"])
]

MOST_OWN_MOVES = 7


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedPuzzle:
    """Only a puzzle from the player's own game has the last three. Its goal is an empty column."""

    id: PuzzleId
    result: Result | None = None
    played: str | None = None  # the game's date
    position: dict[str, Any] | None = None
    moves: Annotated[list[str], Limits(maxItems=MOST_OWN_MOVES)] | None = None


def is_own(puzzle_id: str) -> bool:
    return len(puzzle_id) == ID_LENGTH


def puzzle_as_json(puzzle: SavedPuzzle) -> dict[str, Any]:
    return {name: value for name, value in asdict(puzzle).items() if value is not None}


def checked_puzzle(data: object) -> SavedPuzzle:
    """Return the puzzle in that JSON, with its values in standard form. Raises ValueError."""
    puzzle = checked(SavedPuzzle, data)
    if not is_own(puzzle.id):
        return SavedPuzzle(id=puzzle.id, result=puzzle.result)
    if not (puzzle.played and puzzle.position and puzzle.moves):
        raise ShapeError("a puzzle from a game needs played, position and moves")
    start = Position.from_dict(puzzle.position)
    game = Game(start)
    for move in puzzle.moves:
        game.play(move)
    end = game.position
    if any(start.hidden) or not all(start.columns) or all(end.columns) or end.stock != start.stock:
        raise ValueError("its moves must empty a first column, with no draw and no face-down card")
    played = str(date.fromisoformat(puzzle.played))
    return replace(puzzle, played=played, position=start.to_dict())
