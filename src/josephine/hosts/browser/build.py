"""Puts the site together: a few files at the top, and the rest in a folder named by its content."""

import base64
import hashlib
import json

from josephine.hosts.browser.host import scratch_host
from josephine.hosts.browser.page_files import PREVIEW, early_messages, index
from josephine.hosts.browser.python_files import PACKED, licences

_NO_RELEASE = b'{ folder: "", digests: {}, index: "" }'
_AT_THE_TOP = ("manifest.webmanifest", "icons/", "licences.txt")
_NOT_KEPT_OFFLINE = ("index.html", "site/site.html", "site/service-worker.js", f"site/{PREVIEW}")


def site_files(
    page: dict[str, bytes], python: dict[str, bytes], address: str = ""
) -> dict[str, bytes]:
    """Return every file of the site by path. The same sources give the same bytes.

    `address` is where the site will be published, if that is known.
    """
    files = {**page, "licences.txt": licences()}
    files |= {f"python/{name}": content for name, content in python.items()}
    with scratch_host() as host:
        variants = host.ask("setup")["variants"]
    build = {
        "shape": _digest(page["js/wire.js"]),
        "packed": {name: len(content) for name, content in files.items() if name.endswith(PACKED)},
        "variants": variants,
        "messages": early_messages(page),
    }
    # The index is hashed too, so that no two releases share a cache.
    whole = [index(page, "", build, address), {name: _digest(files[name]) for name in files}]
    folder = f"v-{hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:12]}"
    kept = {
        name if name.startswith(_AT_THE_TOP) else f"{folder}/{name}": content
        for name, content in files.items()
        if name not in _NOT_KEPT_OFFLINE
    }
    html = index(page, folder, build, address)
    digests = {name: _digest(kept[name]) if name.startswith(folder) else None for name in kept}
    release = json.dumps({"folder": folder, "digests": digests, "index": html}).encode()
    return kept | {
        "index.html": html.encode(),
        "service-worker.js": page["site/service-worker.js"].replace(_NO_RELEASE, release),
        PREVIEW: page[f"site/{PREVIEW}"],
    }


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
