"""The web application: the API and the page's files, behind the guard."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from josephine.app.app import App
from josephine.hosts.server.api import Api, failure
from josephine.hosts.server.guard import Guard
from josephine.hosts.server.invitations import Invitations
from josephine.hosts.server.manifest import manifest

PAGE = Path(__file__).parents[2] / "page"

# Windows takes these from its registry, where other programs often set them wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def create_asgi(
    app: App, token: str | None = None, invitations: Invitations | None = None
) -> Starlette:
    """Build the web application. Without a token, it serves only this computer."""
    for suffix, kind in _MEDIA_TYPES.items():
        mimetypes.add_type(kind, suffix)
    return Starlette(
        routes=[
            Mount("/api", routes=Api(app).routes),
            Route("/manifest.webmanifest", manifest),
            *(invitations or Invitations()).routes,
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ],
        middleware=[Middleware(Guard, token=token)],
        exception_handlers=dict.fromkeys((HTTPException, ClientDisconnect), _bad_request),
    )


async def _bad_request(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return failure(400, "bad_request", "the request was cut off")
    response = failure(error.status_code, "bad_request", error.detail)
    response.headers.update(error.headers or {})
    return response
