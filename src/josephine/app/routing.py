"""Routes: functions whose annotations define a request and its answer."""

import json
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from josephine.formats.schema import ShapeError, checked

USUAL_BYTES = 16_384
GAME_ID = "{game_id}"

_Handler = TypeVar("_Handler", bound=Callable[..., Any])


class UnknownRouteError(LookupError):
    def __init__(self) -> None:
        super().__init__("Not Found")


@dataclass(frozen=True)
class Route:
    """A handler returns its answer, or `Work` that does. It names the arguments that it wants:

    - `services`;
    - `body`: a dataclass, or bytes. A route without one only reads;
    - `given`: the body's own keys and values, without the defaults;
    - `game_id`, from the route's name;
    - `request_key`, which is the same for each repeat of a request.
    """

    name: str
    handler: Callable[..., Any]
    most_bytes: int  # of the body
    remembers: bool  # a repeated request gets the first one's answer

    @cached_property
    def annotations(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @property
    def body(self) -> Any:
        return self.annotations.get("body")

    @property
    def is_work(self) -> bool:
        return get_origin(self.annotations["return"]) is Generator

    @property
    def answer(self) -> Any:
        returned = self.annotations["return"]
        return get_args(returned)[2] if self.is_work else returned

    def checked_body(self, body: object) -> object:
        """Check a request's body, and return it as the handler takes it. Raises ShapeError."""
        if self.body is None:
            return None
        if self.body is bytes:
            if not isinstance(body, bytes):
                raise ShapeError("it must be a file's bytes")
            return body
        fields = checked(self.body, body)
        try:
            json.dumps(body, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise ShapeError("it holds text that is not valid Unicode") from None
        return fields


class Routes:
    """The routes of one module."""

    def __init__(self) -> None:
        self.all: list[Route] = []

    def at(
        self, name: str, most_bytes: int = USUAL_BYTES, *, remembers: bool = True
    ) -> Callable[[_Handler], _Handler]:
        def add(handler: _Handler) -> _Handler:
            self.all.append(Route(name, handler, most_bytes, remembers))
            return handler

        return add


def split_name(name: str) -> tuple[str, str | None]:
    """Split a request's name into its route's name and the id of the game, if it names one."""
    match name.split("/"):
        case ["games", game_id, action]:
            return f"games/{GAME_ID}/{action}", game_id
    return name, None
