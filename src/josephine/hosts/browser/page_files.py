"""The site's page: the local game's own files, with another transport and another index."""

import html
import json
import posixpath
import re
from pathlib import Path
from typing import Any

PAGE = Path(__file__).parents[2] / "page"

STYLES = "css/all.css"
PREVIEW = "link-preview.jpg"

_TRANSPORT = b'export { transport } from "../../site/transport.js";\n'
_LOADING_SCREEN = "site/loading.js"
_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'self'; form-action 'none'"
)
_STATIC_IMPORT = re.compile(r'(?m)^(?:import|export)\b(?:[^;"]*? from)? "(\.[^"]+)";')
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="([^"]+)">\n')
# The messages that the loading screen shows before the files of messages have arrived.
_EARLY_MESSAGE = re.compile(
    r"(site|challenge)\..*|share\.(hints|assisted|second_try)|language\.name|variant\..*\.name"
)


def page_files() -> dict[str, bytes]:
    """Return the page's files by path, with the worker as its transport, and one stylesheet."""
    paths = {path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*"))}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        # A host may not serve hidden files, and one missing file fails a whole version.
        if path.is_file() and not path.name.startswith(".")
    }
    # Nothing shows until every stylesheet has come, and each would cost a request.
    sheets = [*_STYLESHEET.findall(files["index.html"].decode()), "site/site.css"]
    styles = b"\n".join(files.pop(name) for name in sheets)
    return {**files, STYLES: styles, "js/transport/chosen.js": _TRANSPORT}


def early_messages(files: dict[str, bytes]) -> dict[str, dict[str, str]]:
    """Return the messages that the index must hold, by language."""
    found = (re.fullmatch(r"messages/(\w+)\.json", name) for name in files)
    catalogues = {match[1]: json.loads(files[match[0]]) for match in found if match}
    return {
        language: {key: text for key, text in messages.items() if _EARLY_MESSAGE.fullmatch(key)}
        for language, messages in catalogues.items()
    }


def index(files: dict[str, bytes], folder: str, build: dict[str, Any], address: str) -> str:
    """Return the index, from which every address leads into the version's `folder`."""
    page = _STYLESHEET.sub("", files["index.html"].decode())
    scripts = re.findall(r'<script type="module" src="([^"]+)"', page)
    data = json.dumps(build, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    early = imported(files, [_LOADING_SCREEN])
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        *_link_preview(build["messages"], address),
        f'<base href="{folder}/">',
        f'<script type="application/json" id="build">{data}</script>',
    ]
    second = [
        f'<link rel="stylesheet" href="{STYLES}">',
        '<script type="module" async src="site/connection.js"></script>',
        f'<script type="module" src="{_LOADING_SCREEN}"></script>',
        # Else each level of imports would cost a round trip.
        *(f'<link rel="modulepreload" href="{name}">' for name in early),
    ]
    last = [
        '<link rel="license" href="../licences.txt">',
        *(
            f'<link rel="modulepreload" fetchpriority="low" href="{name}">'
            for name in imported(files, scripts)
            if name not in early
        ),
    ]
    charset, watch = '<meta charset="utf-8">', '<script src="js/lost-file.js"></script>'
    for old, new in {
        charset: "\n  ".join([charset, *first]),
        watch: "\n  ".join([watch, *second]),
        # An installed game is known by these addresses, so they stay the same in every version.
        'href="manifest.webmanifest"': 'href="../manifest.webmanifest"',
        'href="icons/': 'href="../icons/',
        "</head>": "".join(f"  {line}\n" for line in last) + "</head>",
        "</body>": files["site/site.html"].decode() + "</body>",
    }.items():
        assert old in page, f"index.html has no {old}"
        page = page.replace(old, new)
    return page


def imported(files: dict[str, bytes], scripts: list[str]) -> list[str]:
    """Return those modules and all that they import statically."""
    found = list(scripts)
    for name in found:
        for target in _STATIC_IMPORT.findall(files[name].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in found:
                found.append(path)
    return found


def _link_preview(messages: dict[str, dict[str, str]], address: str) -> list[str]:
    """Return the tags from which a messenger draws a link's card. It cannot choose a language."""
    title = " · ".join(words["variant.josephine.name"] for words in messages.values())
    description = " ".join(words["site.description"] for words in messages.values())
    tags = {
        'name="description"': description,
        'property="og:type"': "website",
        'property="og:title"': title,
        'property="og:description"': description,
        'property="og:image"': f"{address.rstrip('/')}/{PREVIEW}" if address else PREVIEW,
        'name="twitter:card"': "summary_large_image",
    }
    return [f'<meta {name} content="{html.escape(content)}">' for name, content in tags.items()]
