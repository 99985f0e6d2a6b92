"""The page's API. Handlers never await once they have their body, so turns cannot interleave."""

from dataclasses import asdict

from pydantic import TypeAdapter
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from josephine.core.rules import VARIANTS
from josephine.service.table import Table
from josephine.solver.catalogue import catalogue
from josephine.store.database import Database
from josephine.store.settings import Settings, load_settings, save_settings
from josephine.web.wire import (
    DailyBody,
    DealBody,
    PlayBody,
    ResumeBody,
    TravelBody,
    TurnBody,
    json_bytes,
    read_body,
    turn_of,
)

_SETTINGS = TypeAdapter(Settings)
_OBJECT = TypeAdapter(dict[str, object])


def game_routes(table: Table) -> list[Route]:
    async def resume(request: Request) -> Response:
        body = await read_body(request, ResumeBody)
        return JSONResponse(table.resume(body.id))

    async def open_deal(request: Request) -> Response:
        body = await read_body(request, DealBody)
        return JSONResponse(table.open_deal(body.variant, body.deal))

    async def open_daily(request: Request) -> Response:
        return JSONResponse(table.open_daily((await read_body(request, DailyBody)).date))

    async def play(request: Request) -> Response:
        body = await read_body(request, PlayBody)
        return JSONResponse(
            table.play(turn_of(request, body), body.source, body.count, body.target)
        )

    async def clock(request: Request) -> Response:
        table.keep_time(turn_of(request, await read_body(request, TurnBody)))
        return JSONResponse({})

    async def undo(request: Request) -> Response:
        body = await read_body(request, TravelBody)
        return JSONResponse(table.undo(turn_of(request, body), body.steps))

    async def redo(request: Request) -> Response:
        body = await read_body(request, TravelBody)
        return JSONResponse(table.redo(turn_of(request, body), body.steps))

    async def restart(request: Request) -> Response:
        return JSONResponse(table.restart(turn_of(request, await read_body(request, TurnBody))))

    return [
        Route("/resume", resume, methods=["POST"]),
        Route("/deal", open_deal, methods=["POST"]),
        Route("/daily", open_daily, methods=["POST"]),
        Route("/games/{id}/play", play, methods=["POST"]),
        Route("/games/{id}/clock", clock, methods=["POST"]),
        Route("/games/{id}/undo", undo, methods=["POST"]),
        Route("/games/{id}/redo", redo, methods=["POST"]),
        Route("/games/{id}/restart", restart, methods=["POST"]),
    ]


def setup_routes(database: Database) -> list[Route]:
    async def setup(request: Request) -> Response:
        levels = {
            variant: {level: len(numbers) for level, numbers in catalogue(variant).items()}
            for variant in VARIANTS
        }
        settings = asdict(load_settings(database))
        return JSONResponse({"variants": [*VARIANTS], "levels": levels, "settings": settings})

    async def change_settings(request: Request) -> Response:
        body = await json_bytes(request)
        checked = asdict(_SETTINGS.validate_json(body, strict=True, extra="forbid"))
        # Only those named, so that two tabs do not undo each other's choices.
        save_settings(database, {name: checked[name] for name in _OBJECT.validate_json(body)})
        return JSONResponse(asdict(load_settings(database)))

    return [Route("/setup", setup), Route("/settings", change_settings, methods=["POST"])]
