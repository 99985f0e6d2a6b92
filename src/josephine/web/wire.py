"""What the page sends, and the shape of a failure."""

import datetime
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from josephine.core.moves import PILE_PATTERN
from josephine.service.coach import Question
from josephine.service.table import Turn

_MOST_BYTES = 16_384
_YEAR_MS = 365 * 24 * 3600 * 1000

_Pile = Annotated[str, Field(pattern=f"^({PILE_PATTERN})$")]


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class ResumeBody(_Body):
    id: str | None = None


class DealBody(_Body):
    variant: str | None = None
    deal: str | None = None


class DailyBody(_Body):
    date: datetime.date


class TurnBody(_Body):
    revision: int
    elapsed_ms: int = Field(default=0, ge=0, le=_YEAR_MS)


class TravelBody(TurnBody):
    steps: int = Field(default=1, ge=1)


class QuestionBody(TurnBody):
    question: Question
    again: bool = False


class PlayBody(TurnBody):
    source: _Pile
    count: int = Field(default=1, ge=1)
    target: _Pile | None = None


_B = TypeVar("_B", bound=_Body)


async def read_body(request: Request, kind: type[_B]) -> _B:
    return kind.model_validate_json(await json_bytes(request))


async def json_bytes(request: Request) -> bytes:
    # A form on another site can post without asking leave, but never with this type.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "the body must be application/json")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _MOST_BYTES:
            raise HTTPException(413, f"the body is over {_MOST_BYTES} bytes")
    return body


def turn_of(request: Request, body: TurnBody) -> Turn:
    return Turn(request.path_params["id"], body.revision, body.elapsed_ms)


def failure(status: int, code: str, message: str, **details: object) -> JSONResponse:
    """`code` is for the page, which has its own words; `message` is for a programmer."""
    return JSONResponse({"error": code, "message": message, **details}, status)
