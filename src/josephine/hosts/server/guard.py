"""Keeps other web sites and devices away from the game, and the page away from other sites."""

import hashlib
import ipaddress
import re
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from josephine.hosts.server.api import failure

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.]+))(?::[0-9]{1,5})?")
_YEAR = 365 * 24 * 3600  # seconds

_RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
        " object-src 'none'; frame-src 'none'; worker-src 'none'; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Revalidate always, so that an update never runs old scripts beside new ones.
    "Cache-Control": "no-cache",
}
# A stranger gets none of the page's files, its messages included.
_NO_ENTRY = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Josephine</title>
<p>To play here, scan the QR code that Josephine shows on the computer.</p>
<p lang="ru">Чтобы играть здесь, отсканируйте QR-код с экрана компьютера.</p>
"""


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return name == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._token = app, token
        # Cookies are shared between ports, so each installation names its own.
        self._cookie = f"josephine-{hashlib.sha256((token or '').encode()).hexdigest()[:8]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        has_token = self._is_token(request.query_params.get("token"))
        has_token = has_token or self._is_token(request.cookies.get(self._cookie))
        # The manifest gives the token only to a request that has it already.
        request.state.token = self._token if has_token else None

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_RESPONSE_HEADERS)
                if has_token and (scope["path"] == "/" or self._cookie not in request.cookies):
                    flags = f"Max-Age={_YEAR}; Path=/; HttpOnly; SameSite=Lax"
                    headers.append("Set-Cookie", f"{self._cookie}={self._token}; {flags}")
            await send(message)

        await (self._refusal(request, has_token) or self._app)(scope, receive, send_with_headers)

    def _is_token(self, given: str | None) -> bool:
        if not (given and self._token):
            return False
        return compare_digest(given.encode(errors="replace"), self._token.encode())

    def _refusal(self, request: HTTPConnection, has_token: bool) -> Response | None:
        host = request.headers.get("host", "").lower()
        if not (has_token or _is_local(request, host)):
            if self._token and request.scope["path"] == "/":
                return HTMLResponse(_NO_ENTRY, 403)
            need = "the link's token" if self._token else "a Host of localhost or 127.0.0.1"
            return failure(403, "forbidden", f"a request needs {need}")
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return failure(403, "forbidden", "requests from another site (the Origin) are refused")
        return None


def _is_local(request: HTTPConnection, host: str) -> bool:
    # A site that points its own name at this machine is same-origin, but its Host gives it away.
    match = _HOST.fullmatch(host)
    names_this_machine = match is not None and is_loopback(match["v6"] or match["name"])
    return names_this_machine and request.client is not None and is_loopback(request.client.host)
