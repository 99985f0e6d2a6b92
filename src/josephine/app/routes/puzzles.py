"""Puzzles. One is played like any game, through the routes of `playing`."""

from itertools import chain
from typing import Annotated, TypedDict

from josephine.app.puzzles.own import making_own_puzzles
from josephine.app.puzzles.verdict import PuzzleVerdict, judging
from josephine.app.routes.bodies import TurnBody, day_in, request_body
from josephine.app.routes.records import DayBody
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.snapshot import Snapshot
from josephine.deals.puzzles.collection import COUNT, daily_puzzle, numbered_puzzle, puzzle_number
from josephine.deals.puzzles.puzzle import Goal
from josephine.formats.saved_puzzle import is_own
from josephine.formats.schema import Limits
from josephine.store.puzzles import numbered_progress, unsolved_own
from josephine.work import Work

_OWN_OFFERED = 3

routes = Routes()


@request_body
class PuzzleBody:
    # A number, or one of `own`. With none, the first that has no result, from after `after`.
    id: Annotated[str, Limits(examples=["7"])] | None = None
    after: Annotated[int, Limits(minimum=0, maximum=COUNT)] = 0


@request_body
class JudgeBody(TurnBody):
    show: bool = False  # the solution's next move. The try then no longer counts as solved


class DailyPuzzle(TypedDict):
    number: int
    goal: Goal


class OwnPuzzle(TypedDict):
    id: str
    played: str  # the date of the game that it comes from
    shown: bool  # its solution has been seen, and it waits to be solved unaided


class PuzzleProgress(TypedDict):
    count: int
    solved: list[int]
    shown: list[int]  # played through only with the solution on show
    next: int
    daily: DailyPuzzle
    own: list[OwnPuzzle]  # those that are due


@routes.at("puzzle")
def open_puzzle(services: Services, body: PuzzleBody) -> Snapshot:
    """Open that puzzle, where it was left if it was opened last. The game in hand waits."""
    if body.id and is_own(body.id):
        return services.table.open_puzzle(body.id)
    number = _next(services, body.after) if body.id is None else puzzle_number(body.id)
    return services.table.open_puzzle(str(number))


@routes.at("puzzles")
def list_puzzles(services: Services, body: DayBody) -> Work[PuzzleProgress]:
    """Return the player's progress, and what is on offer on that day."""
    today = day_in(body.date)
    yield from making_own_puzzles(services.database, today, body.players_zone)
    results = sorted((n, each.result) for n, each in numbered_progress(services.database).items())
    daily = daily_puzzle(today)
    return PuzzleProgress(
        count=COUNT,
        solved=[number for number, result in results if result == "solved" and number <= COUNT],
        shown=[number for number, result in results if result == "shown" and number <= COUNT],
        next=_next(services, 0),
        daily=DailyPuzzle(number=daily, goal=numbered_puzzle(daily).goal),
        own=[
            OwnPuzzle(id=puzzle.id, played=puzzle.played or "", shown=puzzle.result == "shown")
            for puzzle in unsolved_own(services.database, _OWN_OFFERED)
        ],
    )


@routes.at("games/{game_id}/judge")
def judge(services: Services, game_id: str, body: JudgeBody) -> Work[PuzzleVerdict]:
    """Tell whether the try at a puzzle has failed, and why."""
    puzzle, game = services.table.help.puzzle_try(body.turn(game_id), body.show)
    return judging(puzzle, game, body.show)


def _next(services: Services, after: int) -> int:
    """Return the first puzzle after that number with no result, or the very next if all have."""
    results = numbered_progress(services.database)
    numbers = chain(range(after + 1, COUNT + 1), range(1, after + 1))
    return next((number for number in numbers if number not in results), after % COUNT + 1)
