"""Follow or cancel a long request, which is named by the key that it was sent with."""

from typing import TypedDict

from josephine.app.routes.bodies import request_body
from josephine.app.routing import Routes
from josephine.app.services import Services

routes = Routes()


@request_body
class KeyBody:
    key: str


class RequestProgress(TypedDict):
    progress: float | None  # from 0 to 1, or None if no such request is under way
    is_preparing: bool  # the solver is still loading, and questions to it wait for that


@routes.at("progress", remembers=False)
def progress(services: Services, body: KeyBody) -> RequestProgress:
    """Tell how far the request with that Idempotency-Key has got."""
    shares = (reply.progress for reply in services.replies.under_way(body.key))
    return RequestProgress(
        progress=min(shares, default=None), is_preparing=services.coach.is_preparing
    )


@routes.at("cancel")
def cancel(services: Services, body: KeyBody) -> None:
    """Stop the request with that Idempotency-Key. If unfinished, it is answered "cancelled"."""
    services.replies.cancel(body.key)
