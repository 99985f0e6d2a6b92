"""What each kind of error is answered with."""

import logging
from dataclasses import asdict
from typing import Annotated, Any, NotRequired, TypedDict

from josephine.app.coach.review.reviewer import NoMomentError
from josephine.app.jobs import CancelledError
from josephine.app.routing import UnknownRouteError
from josephine.app.table.help import NoHelpError
from josephine.app.table.playing import NotPlainError
from josephine.app.table.snapshot import Snapshot
from josephine.app.table.turns import StaleError, UnknownGameError
from josephine.deals.puzzles.collection import PuzzleNumberError
from josephine.formats.errors import LayoutError, WrongCardsError
from josephine.formats.export.file import ExportFileError
from josephine.formats.schema import FieldsOf, ShapeError
from josephine.formats.steps import GameTooLongError
from josephine.rules.errors import (
    DealNumberError,
    IllegalMoveError,
    MsDealError,
    PositionError,
    Reason,
    VariantError,
)
from josephine.solver.backends.interface import SolverUnavailableError
from josephine.store.database import BusyError, CannotWriteError, StoreError
from josephine.store.deleted_games import InGardenError
from josephine.store.games import DamagedGameError

_log = logging.getLogger(__name__)


class Failure(TypedDict):
    """`error` is for the page, which has its own words; `message` is for a programmer."""

    error: str
    message: str
    reason: NotRequired[Annotated[dict[str, Any], FieldsOf(Reason)]]
    game: NotRequired[Snapshot]
    details: NotRequired[dict[str, Any]]


# The more particular come first.
_PLAIN: dict[type[Exception], tuple[int, str]] = {
    PuzzleNumberError: (404, "no_puzzle"),
    DealNumberError: (400, "bad_deal"),
    VariantError: (400, "bad_variant"),
    PositionError: (400, "bad_position"),
    UnknownRouteError: (404, "bad_request"),
    UnknownGameError: (404, "unknown_game"),
    NoMomentError: (404, "bad_request"),
    CancelledError: (409, "cancelled"),
    DamagedGameError: (410, "damaged_game"),
    GameTooLongError: (422, "too_long"),
    NoHelpError: (422, "bad_request"),
    InGardenError: (422, "bad_request"),
    NotPlainError: (422, "not_plain"),
    SolverUnavailableError: (503, "no_solver"),
    BusyError: (503, "busy"),
    CannotWriteError: (507, "not_saved"),
    StoreError: (507, "damaged_saves"),
    MemoryError: (507, "no_memory"),
}


def answer_to(error: Exception) -> tuple[int, Failure]:
    """Return the status and body that answer an error. An unforeseen one is logged, and is 500."""
    message = str(error)
    match error:
        case IllegalMoveError():
            return 422, Failure(error="refused", message=message, reason=asdict(error.reason))
        case StaleError():
            return 409, Failure(error="stale", message=message, game=error.current)
        case MsDealError():
            return 400, Failure(error="bad_deal", message=message, details={"ms": True})
        case LayoutError():
            details = {**error.details, "line": error.line}
            return 400, Failure(error=f"layout.{error.fault}", message=message, details=details)
        case WrongCardsError():
            cards = {**vars(error), "mixes_up_t": error.mixes_up_t}
            return 400, Failure(error="layout.cards", message=message, details=cards)
        case ExportFileError():
            failure = Failure(error=f"import.{error.kind}", message=message)
            if error.game:
                failure["details"] = {"game": error.game}
            return 400, failure
        case ShapeError():
            return 400, Failure(error="bad_request", message=f"body: {error}")
        case StoreError() | SolverUnavailableError():
            _log.error("%s", error)
    for kind, (status, code) in _PLAIN.items():
        if isinstance(error, kind):
            return status, Failure(error=code, message=message)
    _log.error("a request failed", exc_info=error)
    return 500, Failure(error="unexpected", message="Internal Server Error")
