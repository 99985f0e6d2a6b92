"""The web app manifest, which says what a home-screen icon opens."""

import json
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

_FILE = Path(__file__).parents[2] / "page" / "manifest.webmanifest"


def manifest(request: Request) -> Response:
    """Serve the manifest with the token in its start address: an iPhone's icon has no cookies."""
    # The id keeps an installed icon the same app when the token changes.
    content = json.loads(_FILE.read_bytes()) | {"id": "/", "start_url": "/"}
    if token := request.state.token:
        content["start_url"] += f"?token={token}"
    return JSONResponse(content, media_type="application/manifest+json")
