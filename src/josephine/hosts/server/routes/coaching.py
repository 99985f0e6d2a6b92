"""Hints and the coach. No request waits long: the page asks again until the state is "done"."""

import asyncio
from concurrent.futures import Future
from typing import Any, Literal, NotRequired, TypedDict

from starlette.concurrency import run_in_threadpool

from josephine.app.coach.coach import Coach, Question, hint_for
from josephine.app.table.table import Table
from josephine.hosts.server.api import Api
from josephine.hosts.server.wire import Body, TurnBody
from josephine.solver.backends.native import warm_up

_PATIENCE, _LOOK_EVERY = 0.2, 0.004  # seconds


class QuestionBody(TurnBody):
    question: Question
    again: bool = False


class Reply(TypedDict):
    state: Literal["preparing", "thinking", "done"]
    answer: NotRequired[Any]
    progress: NotRequired[float]
    assisted: NotRequired[bool]


def add_routes(api: Api, table: Table, coach: Coach) -> None:
    @api.at("/wake")
    def wake(body: Body) -> None:
        warm_up()

    @api.at("/games/{game_id}/hint")
    async def hint(game_id: str, body: TurnBody) -> Reply:
        if not await _finishes_soon(warm_up()):
            return Reply(state="preparing")
        answer = await run_in_threadpool(hint_for, table.for_hint(body.turn(game_id)))
        if answer:
            table.point_out(body.turn(game_id), answer["move"])
        return Reply(state="done", answer=answer)

    @api.at("/games/{game_id}/ask")
    async def ask(game_id: str, body: QuestionBody) -> Reply:
        if not await _finishes_soon(warm_up()):
            return Reply(state="preparing")
        game, assisted = table.for_peeking(body.turn(game_id))
        job = coach.ask(body.question, game, is_new=not body.again)
        # A job that another tab's question replaced has only half an answer.
        if job and await _finishes_soon(job.answer) and not job.cancel.is_set():
            answer = job.answer.result()
            if isinstance(answer, dict) and answer.get("move"):
                table.point_out(body.turn(game_id), answer["move"])
            return Reply(state="done", answer=answer, assisted=assisted)
        return Reply(state="thinking", progress=job.progress if job else 0, assisted=assisted)


async def _finishes_soon(future: Future[Any]) -> bool:
    """Raises what the future raised."""
    for _ in range(round(_PATIENCE / _LOOK_EVERY)):
        if future.done():
            future.result()
            return True
        await asyncio.sleep(_LOOK_EVERY)
    return False
