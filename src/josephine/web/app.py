"""The application: the API, the page, and what each kind of error is answered with."""

import logging
import mimetypes
from dataclasses import asdict
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from josephine.core.errors import DealNumberError, IllegalMoveError, PositionError
from josephine.service.coach import Coach
from josephine.service.table import StaleError, Table, UnknownGameError
from josephine.solver.loading import SolverUnavailableError
from josephine.store.database import Database, StoreError
from josephine.store.games import DamagedGameError
from josephine.web.coach_routes import coach_routes
from josephine.web.guard import Guard
from josephine.web.routes import game_routes, setup_routes
from josephine.web.wire import failure

STATIC = Path(__file__).parent / "static"

_PLAIN_FAILURES: dict[type[Exception], tuple[int, str]] = {
    DealNumberError: (400, "bad_deal"),
    PositionError: (400, "bad_variant"),
    ClientDisconnect: (400, "bad_request"),
    UnknownGameError: (404, "unknown_game"),
    DamagedGameError: (410, "damaged_game"),
    SolverUnavailableError: (503, "no_solver"),
    StoreError: (507, "not_saved"),
}
_DETAILED_FAILURES = (IllegalMoveError, StaleError, ValidationError, HTTPException)


def create_app(database: Database) -> Starlette:
    # Windows takes these from its registry, where other programs often set them wrong.
    for suffix, kind in (
        (".js", "text/javascript"),
        (".css", "text/css"),
        (".svg", "image/svg+xml"),
    ):
        mimetypes.add_type(kind, suffix)
    table = Table(database)
    api = [*game_routes(table), *coach_routes(table, Coach()), *setup_routes(database)]
    return Starlette(
        routes=[
            Mount("/api", routes=api),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ],
        middleware=[Middleware(Guard)],
        exception_handlers=dict.fromkeys((*_PLAIN_FAILURES, *_DETAILED_FAILURES), _answer),
    )


async def _answer(request: Request, error: Exception) -> Response:
    match error:
        case IllegalMoveError():
            return failure(422, "refused", str(error), reason=asdict(error.reason))
        case StaleError():
            return failure(409, "stale", str(error), game=error.current)
        case ValidationError():
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"])) or "body"
            return failure(400, "bad_request", f"{field}: {first['msg']}")
        case HTTPException():
            return failure(error.status_code, "bad_request", error.detail)
        case StoreError() | SolverUnavailableError():
            logging.getLogger(__name__).error("%s", error)
    return failure(*_PLAIN_FAILURES[type(error)], str(error))
