"""The application: the API and the page, behind the guard."""

import mimetypes
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from josephine.app.coach.coach import Coach
from josephine.app.table.table import Table
from josephine.hosts.server.api import Api
from josephine.hosts.server.failures import EXPECTED, answer_to
from josephine.hosts.server.guard import Guard
from josephine.hosts.server.manifest import manifest
from josephine.hosts.server.openapi import describe
from josephine.hosts.server.routes import coaching, household, opening, playing, saves
from josephine.store.database import Database
from josephine.store.recovery.opening import Trouble

STATIC = Path(__file__).parents[2] / "page"

# Windows takes these from its registry, where other programs often set them wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def create_app(
    database: Database, trouble: Trouble | None = None, token: str | None = None
) -> Starlette:
    """Without a token, only this computer is served."""
    for suffix, kind in _MEDIA_TYPES.items():
        mimetypes.add_type(kind, suffix)
    api, table = Api(), Table(database)
    opening.add_routes(api, table)
    playing.add_routes(api, table)
    coaching.add_routes(api, table, Coach())
    household.add_routes(api, database, trouble)
    saves.add_routes(api, database, trouble)

    @api.at("/openapi.json")
    def description() -> dict[str, Any]:
        return describe(api.endpoints)

    return Starlette(
        routes=[
            Mount("/api", routes=api.routes),
            Route("/manifest.webmanifest", manifest),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ],
        middleware=[Middleware(Guard, token=token)],
        exception_handlers=dict.fromkeys(EXPECTED, answer_to),
    )
