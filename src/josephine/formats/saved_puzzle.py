"""The one shape of a player's progress with a puzzle, in the saves and in the export file."""

from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Annotated, Any, Literal, TypeAlias

from josephine.formats.saved_game import ID_LENGTH, utc_time
from josephine.formats.schema import Limits, ShapeError, checked
from josephine.rules.game import Game
from josephine.rules.position import Position

# "shown": it was played through with the solution on show.
PuzzleResult: TypeAlias = Literal["shown", "solved"]

# A puzzle's number, or the id of the player's game that it comes from.
PuzzleId: TypeAlias = Annotated[
    str, Limits(pattern=f"^([1-9][0-9]{{0,5}}|[0-9a-f]{{{ID_LENGTH}}})$", examples=["7"])
]

MOST_OWN_MOVES = 7


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedPuzzle:
    """A player's progress with one puzzle."""

    id: PuzzleId
    result: PuzzleResult | None = None
    # Only a numbered puzzle has these three.
    tried_at: str | None = None  # when the first try was decided
    missed: bool | None = None  # that try failed, or took help
    days: list[str] | None = None  # on which it was solved as the puzzle of the day
    # Only a puzzle from the player's own game has these three. Its goal is an empty column.
    played: str | None = None  # the game's date
    position: dict[str, Any] | None = None
    moves: Annotated[list[str], Limits(maxItems=MOST_OWN_MOVES)] | None = None


def is_own(puzzle_id: str) -> bool:
    return len(puzzle_id) == ID_LENGTH


def is_numbered(puzzle_id: str) -> bool:
    return puzzle_id.isdecimal() and not is_own(puzzle_id)


def puzzle_as_json(puzzle: SavedPuzzle) -> dict[str, Any]:
    return {name: value for name, value in asdict(puzzle).items() if value is not None}


def checked_puzzle(data: object) -> SavedPuzzle:
    """Return the puzzle in that JSON, with its values in standard form. Raises ValueError."""
    puzzle = checked(SavedPuzzle, data)
    if not is_own(puzzle.id):
        return _checked_numbered(puzzle)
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
    return SavedPuzzle(
        id=puzzle.id,
        result=puzzle.result,
        played=played,
        position=start.to_dict(),
        moves=puzzle.moves,
    )


def _checked_numbered(puzzle: SavedPuzzle) -> SavedPuzzle:
    if (puzzle.missed or puzzle.days) and not (puzzle.tried_at or puzzle.result):
        raise ShapeError("missed and days need tried_at or result")
    # Release 0.1 kept only the result, and a solution that was shown is a miss.
    missed = puzzle.missed or (puzzle.result == "shown" and puzzle.tried_at is None)
    return SavedPuzzle(
        id=puzzle.id,
        result=puzzle.result,
        tried_at=None if puzzle.tried_at is None else utc_time(puzzle.tried_at),
        missed=missed or None,
        days=sorted({str(date.fromisoformat(day)) for day in puzzle.days or ()}) or None,
    )


def joined(one: SavedPuzzle, other: SavedPuzzle) -> SavedPuzzle:
    """Combine two records of a puzzle, to the same effect in either order.

    The better result stands, the earlier first try, and the days of both. A result with no time
    is from release 0.1, and so is the earliest.
    """
    both = (one, other)
    results = {one.result, other.result}
    tried = (each for each in both if each.tried_at or each.result)
    first = min(tried, key=lambda each: (each.tried_at or "", not each.missed), default=one)
    with_cards = min(both, key=lambda each: (not each.moves, each.played, str(each.position)))
    return replace(
        with_cards,
        result="solved" if "solved" in results else "shown" if "shown" in results else None,
        tried_at=first.tried_at,
        missed=first.missed,
        days=sorted({*(one.days or ()), *(other.days or ())}) or None,
    )
