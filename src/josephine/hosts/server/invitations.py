"""What the page can learn only from this host: where its links lead, and how a phone joins."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route


@dataclass(frozen=True, slots=True)
class Invitations:
    site: str | None = None  # where a friend can open a link
    # Those for a phone, with the token. They are looked up each time, since a laptop moves.
    addresses: Callable[[], list[str]] | None = None
    command: str = "josephine --host 0.0.0.0"  # that would serve a phone

    @property
    def routes(self) -> list[Route]:
        """Return two separate routes, so that the code that shares links never sees the token."""
        return [Route("/site.json", self._site), Route("/phone.json", self._phone)]

    def _site(self, request: Request) -> Response:
        return JSONResponse({"site": self.site})

    def _phone(self, request: Request) -> Response:
        if self.addresses is None:
            return JSONResponse({"command": self.command, "links": []})
        links = [{"address": each, "code": _qr_image(each)} for each in self.addresses()]
        return JSONResponse({"command": None, "links": links})


def _qr_image(text: str) -> str:
    import segno

    code = segno.make_qr(text, error="m")
    image = code.svg_inline(light="#fff", omitsize=True)
    # As an image of its own, it needs the namespace.
    return str(image).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
