"""Turns annotated functions into routes. The same annotations make the OpenAPI description."""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_type_hints

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

JSON, BYTES = "application/json", "application/octet-stream"
USUAL_BYTES = 16_384
KEY_HEADER = "Idempotency-Key"

_ANSWERS_KEPT = 32  # for each route

_Handler = TypeVar("_Handler", bound=Callable[..., Any])


@dataclass(frozen=True)
class Endpoint:
    """Its handler may take `game_id`, `request_key` and `body`: a pydantic model, or bytes.

    A request that comes again with the same key gets its first answer, and does nothing more.
    """

    path: str
    handler: Callable[..., Any]
    body: Any
    answer: Any
    most_bytes: int
    _answered: dict[tuple[str, str], object] = field(default_factory=dict, compare=False)

    @property
    def method(self) -> str:
        return "GET" if self.body is None else "POST"

    @property
    def media_type(self) -> str:
        return BYTES if self.body is bytes else JSON

    async def respond(self, request: Request) -> Response:
        arguments = dict(request.path_params)
        if self.body is not None:
            content = await self._content_of(request)
            is_raw = self.body is bytes
            arguments["body"] = content if is_raw else self.body.model_validate_json(content)
        key = request.headers.get(KEY_HEADER, "")
        if (request.url.path, key) in self._answered:
            return as_json(self._answered[request.url.path, key])
        if "request_key" in self.handler.__annotations__:
            arguments["request_key"] = key
        answer = self.handler(**arguments)
        answer = await answer if inspect.isawaitable(answer) else answer
        if key:
            self._answered[request.url.path, key] = answer
            if len(self._answered) > _ANSWERS_KEPT:
                del self._answered[next(iter(self._answered))]
        return as_json(answer)

    async def _content_of(self, request: Request) -> bytes:
        # A form on another site can post without asking leave, but never with these types.
        if request.headers.get("content-type", "").partition(";")[0].strip() != self.media_type:
            raise HTTPException(415, f"the body must be {self.media_type}")
        content = bytearray()
        async for chunk in request.stream():
            content += chunk
            if len(content) > self.most_bytes:
                raise HTTPException(413, f"the body is over {self.most_bytes} bytes")
        return bytes(content)


class Api:
    def __init__(self) -> None:
        self.endpoints: list[Endpoint] = []

    def at(self, path: str, most_bytes: int = USUAL_BYTES) -> Callable[[_Handler], _Handler]:
        def add(handler: _Handler) -> _Handler:
            hints = get_type_hints(handler)
            endpoint = Endpoint(path, handler, hints.get("body"), hints["return"], most_bytes)
            self.endpoints.append(endpoint)
            return handler

        return add

    @property
    def routes(self) -> list[Route]:
        return [Route(each.path, each.respond, methods=[each.method]) for each in self.endpoints]


def as_json(data: object, status: int = 200) -> Response:
    # In ASCII, since text that is quoted back need not be valid Unicode.
    return Response(json.dumps(data, separators=(",", ":")), status, media_type=JSON)
