"""Keeps other web sites away from the game, and the page away from other web sites."""

import ipaddress
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from josephine.web.wire import failure

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:]+)\]|(?P<name>[a-z0-9.]+))(?::[0-9]{1,5})?")

_RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none';"
        " frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Revalidate always, so that an update never runs old scripts beside new ones.
    "Cache-Control": "no-cache",
}


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        objection = _objection(Headers(scope=scope))
        app = failure(403, "forbidden", objection) if objection else self._app
        await app(scope, receive, send_with_headers)


def _objection(headers: Headers) -> str | None:
    host = headers.get("host", "").lower()
    # A site that points its own name at this machine is same-origin, but its Host gives it away.
    match = _HOST.fullmatch(host)
    if match is None or not is_loopback(match["v6"] or match["name"]):
        return "the Host header must name this machine: localhost or 127.0.0.1"
    origin = headers.get("origin")
    if origin is not None and origin.lower() != f"http://{host}":
        return "requests from another site (the Origin header) are refused"
    return None
