"""The site's page: the local game's own files, with another transport and another index."""

import json
import posixpath
import re
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from josephine.hosts.browser.host import Host

PAGE = Path(__file__).parents[2] / "page"

_TRANSPORT = b'export { transport } from "../../site/transport.js";\n'
_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'self'; form-action 'none'"
)
_STATIC_IMPORT = re.compile(r'(?m)^(?:import|export)\b(?:[^;"]*? from)? "(\.[^"]+)";')


def page_files() -> dict[str, bytes]:
    """Return the page's files by path, with the worker as its transport."""
    paths = {path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*"))}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        # A host may not serve hidden files, and one missing file fails a whole version.
        if path.is_file() and not path.name.startswith(".")
    }
    return {**files, "js/transport/chosen.js": _TRANSPORT}


def welcome() -> dict[str, Any]:
    """Return what `App` answers a new player: the setup and the first deal, less its id."""
    with tempfile.TemporaryDirectory() as folder, closing(Host(Path(folder), None)) as host:
        host.open()
        setup = json.loads(host.preview())["setup"]
        host.call(1, "resume", "{}", "")
        while not host.has_answers:
            host.work()
        [[_, _, game]] = json.loads(host.take_answers())
    return {"setup": setup, "game": {**game, "id": ""}}


def index(files: dict[str, bytes], folder: str, build: dict[str, Any]) -> bytes:
    """Return the index, from which every address leads into the version's `folder`."""
    html = files["index.html"].decode()
    scripts = re.findall(r'<script type="module" src="([^"]+)"', html)
    data = json.dumps(build, separators=(",", ":")).replace("<", "\\u003c")
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<base href="{folder}/">',
        f'<script type="application/json" id="build">{data}</script>',
        '<script type="module" async src="site/connection.js"></script>',
    ]
    last = [
        '<link rel="stylesheet" href="site/notices.css">',
        '<link rel="license" href="../licences.txt">',
        # Else each level of imports would cost a round trip before the table shows.
        *(f'<link rel="modulepreload" href="{name}">' for name in imported(files, scripts)),
    ]
    charset = '<meta charset="utf-8">'
    for old, new in {
        charset: "\n  ".join([charset, *first]),
        # An installed game is known by these addresses, so they stay the same in every version.
        'href="manifest.webmanifest"': 'href="../manifest.webmanifest"',
        'href="icons/': 'href="../icons/',
        "</head>": "".join(f"  {line}\n" for line in last) + "</head>",
        "</body>": files["site/notices.html"].decode() + "</body>",
    }.items():
        assert old in html, f"index.html has no {old}"
        html = html.replace(old, new)
    return html.encode()


def imported(files: dict[str, bytes], scripts: list[str]) -> list[str]:
    """Return those modules and all that they import statically."""
    found = list(scripts)
    for name in found:
        for target in _STATIC_IMPORT.findall(files[name].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in found:
                found.append(path)
    return found
