"""Carries the requests under /api to `App`, and runs its long work between them."""

import asyncio
import io
import json
from collections.abc import AsyncIterator
from functools import partial
from importlib.metadata import version
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route as HttpRoute

from josephine.app.app import App
from josephine.app.openapi import JSON, describe, media_type_of, method_of
from josephine.app.replies import Reply
from josephine.app.routes import ROUTES
from josephine.app.routing import Route

KEY_HEADER = "Idempotency-Key"

# So many turns of the event loop take a request from its socket to its answer.
_TURNS_BETWEEN_SLICES = 4
_TEXT_SENT_AT_ONCE = 200_000  # characters


class Api:
    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting: list[tuple[Reply, asyncio.Event]] = []
        self._worker: asyncio.Task[None] | None = None

    @property
    def routes(self) -> list[HttpRoute]:
        carried = [
            HttpRoute(f"/{name}", partial(self._respond, route), methods=[method_of(route)])
            for name, route in ROUTES.items()
        ]
        return [*carried, HttpRoute("/openapi.json", _description)]

    async def _respond(self, route: Route, request: Request) -> Response:
        body = None if route.body is None else await _body_of(request, route)
        name = route.name.format_map(request.path_params)
        reply = self._app.call(name, body, request.headers.get(KEY_HEADER, ""))
        if not reply.is_done:
            self._waiting.append((reply, done := asyncio.Event()))
            if self._worker is None or self._worker.done():
                self._worker = asyncio.create_task(self._work())
            await done.wait()
        return as_json(reply.body, reply.status)

    async def _work(self) -> None:
        """Run `App`'s long work until none is left, waking each request when its reply is done."""
        while True:
            has_more = self._app.work()
            for reply, done in self._waiting:
                if reply.is_done:
                    done.set()
            self._waiting = [each for each in self._waiting if not each[0].is_done]
            if not has_more:
                return
            for _ in range(_TURNS_BETWEEN_SLICES):
                await asyncio.sleep(0)


def as_json(data: Any, status: int = 200) -> Response:
    text = data.get("text") if isinstance(data, dict) else None
    if isinstance(text, str) and len(text) > _TEXT_SENT_AT_ONCE:
        return StreamingResponse(_in_pieces(data, text), status, media_type=JSON)
    # In ASCII, since text that is quoted back need not be valid Unicode.
    return Response(json.dumps(data, separators=(",", ":")), status, media_type=JSON)


def failure(status: int, code: str, message: str) -> Response:
    return as_json({"error": code, "message": message}, status)


async def _in_pieces(data: dict[str, Any], text: str) -> AsyncIterator[str]:
    """Yield the answer's JSON in pieces, since escaping a long text at once would hold up moves."""
    others = {key: value for key, value in data.items() if key != "text"}
    yield json.dumps({**others, "text": ""}).removesuffix('"}')
    for start in range(0, len(text), _TEXT_SENT_AT_ONCE):
        yield json.dumps(text[start : start + _TEXT_SENT_AT_ONCE])[1:-1]
        await asyncio.sleep(0)
    yield '"}'


async def _body_of(request: Request, route: Route) -> object:
    # A form on another site can post without asking leave, but never with these types.
    wanted = media_type_of(route)
    if request.headers.get("content-type", "").partition(";")[0].strip() != wanted:
        raise HTTPException(415, f"the body must be {wanted}")
    # Joining a large body's chunks at its end would hold up a move.
    received = io.BytesIO()
    async for chunk in request.stream():
        received.write(chunk)
        if received.tell() > route.most_bytes:
            raise HTTPException(413, f"the body is over {route.most_bytes} bytes")
    content = received.getvalue()
    try:
        return content if route.body is bytes else json.loads(content)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"body: it is not valid JSON: {error}") from error


async def _description(request: Request) -> Response:
    return as_json(describe(ROUTES.values(), version("josephine")))
