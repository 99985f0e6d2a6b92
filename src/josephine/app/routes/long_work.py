"""Following and cancelling a long request, which is named by the key that it was sent with."""

from typing import TypedDict

from josephine.app.routes.bodies import request_body
from josephine.app.routing import Routes
from josephine.app.services import Services

routes = Routes()


@request_body
class KeyBody:
    key: str


class Progress(TypedDict):
    progress: float | None


@routes.at("progress", remembers=False)
def progress(services: Services, body: KeyBody) -> Progress:
    """From 0 to 1, or null if no request with that Idempotency-Key is under way."""
    shares = (reply.progress for reply in services.replies.under_way(body.key))
    return Progress(progress=min(shares, default=None))


@routes.at("cancel")
def cancel(services: Services, body: KeyBody) -> None:
    """Unless it has finished, the request with that Idempotency-Key is answered "cancelled"."""
    services.replies.cancel(body.key)
