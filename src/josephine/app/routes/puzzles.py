"""The school and its puzzles. One is played like any game, through the routes of `playing`."""

from typing import Annotated, TypedDict

from josephine.app.puzzles.own import making_own_puzzles
from josephine.app.puzzles.rating import next_puzzle, outcomes, rating_after
from josephine.app.puzzles.tries import note_miss
from josephine.app.puzzles.verdict import PuzzleHelp, PuzzleVerdict, demonstrating, judging
from josephine.app.routes.bodies import TurnBody, day_in, request_body
from josephine.app.routes.records import DayBody
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.snapshot import Snapshot
from josephine.deals.puzzles.chapters import Chapter, chapters
from josephine.deals.puzzles.collection import daily_puzzle, numbered_puzzle, puzzle_number
from josephine.deals.puzzles.puzzle import Goal
from josephine.formats.ideas import Idea
from josephine.formats.saved_puzzle import is_own
from josephine.formats.schema import Limits
from josephine.rules.cards import Card
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.store.database import Database
from josephine.store.puzzles import daily_puzzle_days, is_deal_won, unsolved_own
from josephine.work import Work

_OWN_OFFERED = 3

routes = Routes()


@request_body
class PuzzleBody:
    # A number, one of `own`, or a chapter's idea for its demonstration. With none, one that suits.
    id: Annotated[str, Limits(examples=["7"])] | None = None


@request_body
class JudgeBody(TurnBody):
    # Either makes a first try a miss. After "move" the try does not count as solved at all.
    help: PuzzleHelp | None = None


class DailyPuzzle(TypedDict):
    number: int
    goal: Goal
    is_solved: bool  # on its day. Having solved it earlier does not count towards days in a row


class OwnPuzzle(TypedDict):
    id: str
    played: str  # the date of the game that it comes from
    shown: bool  # its solution has been seen, and it waits to be solved unaided


class ChapterView(TypedDict):
    idea: Idea
    columns: list[list[Card]]  # with which its demonstration begins
    puzzles: list[int]
    variant: str
    deal: str
    is_deal_won: bool


class PuzzleProgress(TypedDict):
    rating: int
    solved: list[int]
    shown: list[int]  # played through only with the solution on show
    daily: DailyPuzzle
    own: list[OwnPuzzle]  # those that are due
    chapters: list[ChapterView]


@routes.at("puzzle")
def open_puzzle(services: Services, body: PuzzleBody) -> Snapshot:
    """Open that puzzle, where it was left if it was opened last. The game in hand waits."""
    if body.id is None:
        return services.table.open_puzzle(str(next_puzzle(outcomes(services.database))))
    is_named = is_own(body.id) or body.id in chapters()
    return services.table.open_puzzle(body.id if is_named else str(puzzle_number(body.id)))


@routes.at("puzzles")
def list_puzzles(services: Services, body: DayBody) -> Work[PuzzleProgress]:
    """Return the player's progress, and what is on offer on that day."""
    database, today = services.database, day_in(body.date)
    yield from making_own_puzzles(database, today, body.players_zone)
    progress, daily = outcomes(database), daily_puzzle(today)
    return PuzzleProgress(
        rating=round(rating_after(progress)),
        solved=sorted(number for number, each in progress.items() if each.result == "solved"),
        shown=sorted(number for number, each in progress.items() if each.result == "shown"),
        daily=DailyPuzzle(
            number=daily,
            goal=numbered_puzzle(daily).goal,
            is_solved=today in daily_puzzle_days(database),
        ),
        own=[
            OwnPuzzle(id=puzzle.id, played=puzzle.played or "", shown=puzzle.result == "shown")
            for puzzle in unsolved_own(database, _OWN_OFFERED)
        ],
        chapters=[_chapter_view(database, chapter) for chapter in chapters().values()],
    )


@routes.at("games/{game_id}/judge")
def judge(services: Services, game_id: str, body: JudgeBody) -> Work[PuzzleVerdict]:
    """Tell whether the try at a puzzle has failed and why, and give the help that is wanted."""
    puzzle, game = services.table.help.puzzle_try(body.turn(game_id), body.help == "move")
    puzzle_id = services.table.record_of(game_id).puzzle or ""
    if chapter := chapters().get(puzzle_id):
        return (yield from demonstrating(puzzle, game, chapter.tempting))
    verdict = yield from judging(puzzle, game, body.help)
    if body.help or verdict["failed"]:
        note_miss(services.database, puzzle_id)
    return verdict


def _chapter_view(database: Database, chapter: Chapter) -> ChapterView:
    return ChapterView(
        idea=chapter.idea,
        columns=list(map(list, numbered_puzzle(chapter.example).position.columns)),
        puzzles=list(chapter.puzzles),
        variant=DEFAULT_VARIANT,
        deal=str(chapter.deal),
        is_deal_won=is_deal_won(database, DEFAULT_VARIANT, chapter.deal),
    )
