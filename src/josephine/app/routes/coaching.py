"""Hints and the coach. No request waits long: the page asks again until the state is "done"."""

from time import monotonic
from typing import Annotated, Literal, NotRequired, TypedDict, cast

from josephine.app.coach.coach import Answer, Outlook, Question
from josephine.app.coach.habits import habit_of, note_turning
from josephine.app.coach.hint import Hint, finding_hint, finding_warning
from josephine.app.coach.lines import Line
from josephine.app.coach.review import Review
from josephine.app.jobs import CancelledError
from josephine.app.routes.bodies import EmptyBody, TurnBody, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.formats.schema import Limits
from josephine.rules.game import Game
from josephine.store.database import Database
from josephine.store.settings import load_settings
from josephine.work import Work

_PATIENCE = 0.2  # seconds

routes = Routes()


@request_body
class HelpBody(TurnBody):
    # The position after that many steps, as in `look`. By default the game's own.
    step: Annotated[int, Limits(minimum=0)] | None = None

    def index_in(self, game: Game) -> int:
        return game.cursor if self.step is None else min(self.step, len(game.steps))


@request_body
class HintBody(HelpBody):
    # Answer only with a combination that a draw would pass over. Null then counts as no hint.
    before_draw: bool = False


@request_body
class QuestionBody(HelpBody):
    question: Question
    again: bool = False  # it was answered "thinking" before


class HintReply(TypedDict):
    state: Literal["preparing", "done"]
    answer: NotRequired[Hint | None]


class CoachReply(TypedDict):
    state: Literal["preparing", "thinking", "done"]
    answer: NotRequired[Answer]
    progress: NotRequired[float]
    assisted: NotRequired[bool]


@routes.at("wake")
def wake(services: Services, body: EmptyBody) -> None:
    """Begin to load the solver, ahead of the first question."""
    services.coach.wake()


@routes.at("games/{game_id}/hint")
def hint(services: Services, game_id: str, body: HintBody) -> Work[HintReply]:
    """A good move and the combination that it begins, found without reading an unseen card."""
    if (kernel := services.coach.kernel()) is None:
        return HintReply(state="preparing")
    turn = body.turn(game_id)
    game = services.table.load(turn)
    index, auto = body.index_in(game), load_settings(services.database).auto_moves != "off"
    if body.before_draw:
        answer = yield from finding_warning(kernel, Line.of(game), index, auto)
    else:
        answer = yield from finding_hint(kernel, game.positions[index], auto)
    if answer or not body.before_draw:
        services.table.load_for_hint(turn)  # which counts it
    if answer and index == game.cursor:
        services.table.point_out(turn, answer["move"])
    return HintReply(state="done", answer=answer)


@routes.at("games/{game_id}/ask")
def ask(services: Services, game_id: str, body: QuestionBody) -> Work[CoachReply]:
    """Help that reads the stock. It marks the game as assisted."""
    if (kernel := services.coach.kernel()) is None:
        return CoachReply(state="preparing")
    turn = body.turn(game_id)
    game, assisted = services.table.load_for_coach(turn)
    index, auto_moves = body.index_in(game), load_settings(services.database).auto_moves
    job = services.coach.ask(
        kernel, body.question, game, step=index, auto_moves=auto_moves, is_new=not body.again
    )
    end = monotonic() + _PATIENCE
    while job and not job.is_done and monotonic() < end:
        yield job.progress
    # Another tab's question may have replaced this one.
    if job is None or not job.is_done or isinstance(job.error, CancelledError):
        return CoachReply(state="thinking", progress=job.progress if job else 0, assisted=assisted)
    answer = job.result()
    if body.question == "move" and index == game.cursor and (move := cast(Outlook, answer)["move"]):
        services.table.point_out(turn, move)
    if body.question == "review":
        answer = _with_habit(services.database, game_id, cast(Review, answer))
    return CoachReply(state="done", answer=answer, assisted=assisted)


def _with_habit(database: Database, game_id: str, review: Review) -> Review:
    note_turning(database, game_id, review["turning"])
    habit = habit_of(database)
    return {**review, "habit": habit} if habit else review
