"""The coach's API. No request waits long: the page asks again while the state is not "done"."""

import asyncio
from concurrent.futures import Future
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from josephine.service.coach import Coach, hint_for
from josephine.service.table import Table
from josephine.solver.loading import warm_up
from josephine.web.wire import QuestionBody, TurnBody, json_bytes, read_body, turn_of

_PATIENCE, _LOOK_EVERY = 0.2, 0.004  # seconds


def coach_routes(table: Table, coach: Coach) -> list[Route]:
    async def wake(request: Request) -> Response:
        await json_bytes(request)
        warm_up()
        return JSONResponse({})

    async def hint(request: Request) -> Response:
        turn = turn_of(request, await read_body(request, TurnBody))
        if not await _finishes_soon(warm_up()):
            return JSONResponse({"state": "preparing"})
        answer = await run_in_threadpool(hint_for, table.for_hint(turn))
        return JSONResponse({"state": "done", "answer": answer})

    async def ask(request: Request) -> Response:
        body = await read_body(request, QuestionBody)
        if not await _finishes_soon(warm_up()):
            return JSONResponse({"state": "preparing"})
        game, assisted = table.for_peeking(turn_of(request, body))
        job = coach.ask(body.question, game, is_new=not body.again)
        # A job that another tab's question replaced has only half an answer.
        if job and await _finishes_soon(job.answer) and not job.cancel.is_set():
            return JSONResponse(
                {"state": "done", "answer": job.answer.result(), "assisted": assisted}
            )
        progress = job.progress if job else 0
        return JSONResponse({"state": "thinking", "progress": progress, "assisted": assisted})

    return [
        Route("/wake", wake, methods=["POST"]),
        Route("/games/{id}/hint", hint, methods=["POST"]),
        Route("/games/{id}/ask", ask, methods=["POST"]),
    ]


async def _finishes_soon(future: Future[Any]) -> bool:
    """Raises what the future raised."""
    for _ in range(round(_PATIENCE / _LOOK_EVERY)):
        if future.done():
            future.result()
            return True
        await asyncio.sleep(_LOOK_EVERY)
    return False
