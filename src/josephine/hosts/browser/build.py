"""Puts the site together: a few files at the top, and the rest in a folder named by its content."""

import base64
import hashlib
import json

from josephine.hosts.browser.page_files import index, welcome
from josephine.hosts.browser.python_files import PACKED, licences

_NO_RELEASE = b'{ folder: "", digests: {} }'
_AT_THE_TOP = ("manifest.webmanifest", "icons/")
_TEMPLATES = ("index.html", "site/notices.html", "site/service-worker.js")


def site_files(page: dict[str, bytes], python: dict[str, bytes]) -> dict[str, bytes]:
    """Return every file of the site by path. The same sources give the same bytes."""
    files = {**page, **{f"python/{name}": content for name, content in python.items()}}
    build = {
        "shape": _digest(page["js/wire.js"]),
        "packed": {name: len(content) for name, content in files.items() if name.endswith(PACKED)},
        "welcome": welcome(),
    }
    # The index and the licences are hashed too, so that no two releases share a cache.
    made = {"index.html": index(page, "", build), "licences.txt": licences()}
    whole = json.dumps(_digests({**files, **made})).encode()
    folder = f"v-{hashlib.sha256(whole).hexdigest()[:12]}"
    site = {
        name if name.startswith(_AT_THE_TOP) else f"{folder}/{name}": content
        for name, content in files.items()
        if name not in _TEMPLATES
    }
    site |= {**made, "index.html": index(page, folder, build)}
    release = json.dumps({"folder": folder, "digests": _digests(site)}).encode()
    site["service-worker.js"] = page["site/service-worker.js"].replace(_NO_RELEASE, release)
    return site


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {name: _digest(content) for name, content in files.items()}


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
