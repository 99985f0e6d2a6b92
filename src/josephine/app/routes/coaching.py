"""Hints and the coach. No request waits long: the page asks again until the state is "done"."""

from time import monotonic
from typing import Literal, NotRequired, TypedDict

from josephine.app.coach.coach import Answer, Question
from josephine.app.coach.hint import Hint, finding_hint
from josephine.app.jobs import CancelledError
from josephine.app.routes.bodies import EmptyBody, TurnBody, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.work import Work

_PATIENCE = 0.2  # seconds

routes = Routes()


@request_body
class QuestionBody(TurnBody):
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
def hint(services: Services, game_id: str, body: TurnBody) -> Work[HintReply]:
    """A good move, found without reading an unseen card."""
    if (kernel := services.coach.kernel()) is None:
        return HintReply(state="preparing")
    turn = body.turn(game_id)
    answer = yield from finding_hint(kernel, services.table.load_for_hint(turn))
    if answer:
        services.table.point_out(turn, answer["move"])
    return HintReply(state="done", answer=answer)


@routes.at("games/{game_id}/ask")
def ask(services: Services, game_id: str, body: QuestionBody) -> Work[CoachReply]:
    """Help that reads the stock. It marks the game as assisted."""
    if (kernel := services.coach.kernel()) is None:
        return CoachReply(state="preparing")
    turn = body.turn(game_id)
    game, assisted = services.table.load_for_coach(turn)
    job = services.coach.ask(kernel, body.question, game, is_new=not body.again)
    end = monotonic() + _PATIENCE
    while job and not job.is_done and monotonic() < end:
        yield job.progress
    # Another tab's question may have replaced this one.
    if job is None or not job.is_done or isinstance(job.error, CancelledError):
        return CoachReply(state="thinking", progress=job.progress if job else 0, assisted=assisted)
    answer = job.result()
    if "move" in answer and (move := answer.get("move")):
        services.table.point_out(turn, move)  # type: ignore[arg-type]
    return CoachReply(state="done", answer=answer, assisted=assisted)
