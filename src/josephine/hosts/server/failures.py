"""What each kind of error is answered with."""

import logging
from dataclasses import asdict
from typing import Any, NotRequired, TypedDict

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from josephine.app.saves.validation import first_fault
from josephine.app.table.snapshot import Snapshot
from josephine.app.table.table import StaleError, UnknownGameError
from josephine.formats.errors import LayoutError, WrongCardsError
from josephine.formats.export.file import ExportFileError
from josephine.formats.steps import GameTooLongError
from josephine.hosts.server.api import as_json
from josephine.rules.errors import DealNumberError, IllegalMoveError, PositionError, VariantError
from josephine.solver.backends.interface import SolverUnavailableError
from josephine.store.database import BusyError, CannotWriteError, StoreError
from josephine.store.games import DamagedGameError


class Failure(TypedDict):
    """`error` is for the page, which has its own words; `message` is for a programmer."""

    error: str
    message: str
    reason: NotRequired[dict[str, str | None]]
    game: NotRequired[Snapshot]
    details: NotRequired[dict[str, Any]]


# The more particular come first.
_PLAIN: dict[type[Exception], tuple[int, str]] = {
    DealNumberError: (400, "bad_deal"),
    VariantError: (400, "bad_variant"),
    PositionError: (400, "bad_position"),
    ClientDisconnect: (400, "bad_request"),
    UnknownGameError: (404, "unknown_game"),
    DamagedGameError: (410, "damaged_game"),
    GameTooLongError: (422, "too_long"),
    SolverUnavailableError: (503, "no_solver"),
    BusyError: (503, "busy"),
    CannotWriteError: (507, "not_saved"),
    StoreError: (507, "damaged_saves"),
    MemoryError: (507, "no_memory"),
}
EXPECTED = (*_PLAIN, IllegalMoveError, StaleError, ValidationError, HTTPException, ExportFileError)


def failure(status: int, code: str, message: str, **more: object) -> Response:
    return as_json({"error": code, "message": message, **more}, status)


async def answer_to(request: Request, error: Exception) -> Response:
    match error:
        case IllegalMoveError():
            return failure(422, "refused", str(error), reason=asdict(error.reason))
        case StaleError():
            return failure(409, "stale", str(error), game=error.current)
        case LayoutError():
            details = {**error.details, "line": error.line}
            return failure(400, f"layout.{error.fault}", str(error), details=details)
        case WrongCardsError():
            cards = {**vars(error), "mixes_up_t": error.mixes_up_t}
            return failure(400, "layout.cards", str(error), details=cards)
        case ExportFileError():
            place = {"details": {"game": error.game}} if error.game else {}
            return failure(400, f"import.{error.kind}", str(error), **place)
        case ValidationError():
            return failure(400, "bad_request", f"body: {first_fault(error)}")
        case HTTPException():
            response = failure(error.status_code, "bad_request", error.detail)
            response.headers.update(error.headers or {})
            return response
        case StoreError() | SolverUnavailableError():
            logging.getLogger(__name__).error("%s", error)
    return failure(*next(_PLAIN[kind] for kind in _PLAIN if isinstance(error, kind)), str(error))
