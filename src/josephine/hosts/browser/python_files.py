"""The site's Python: the runtime, a trimmed library, the game, and their licences."""

import gzip
import io
import json
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from josephine.hosts.browser import pyodide

PACKAGE = Path(__file__).parents[2]
PACKED = ".packed"  # gzip, under a name that no host will unpack on the way

# Pure Python. They are taken as installed, and so as pinned.
_DEPENDENCIES = ("fastjsonschema", "tzdata")
_COMPILED = (".pyc", ".so", ".pyd")
_UNUSED_LIBRARY = {
    *("_pyrepl", "argparse", "bdb", "configparser", "doctest", "email", "ftplib", "http"),
    *("imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib"),
    *("poplib", "pydoc", "smtplib", "tarfile", "unittest", "wsgiref", "xml", "xmlrpc"),
}
_UNUSED_GAME = ("__main__.py", "cli/", "hosts/", "page/", "survey/")
_HOST = ("hosts/__init__.py", "hosts/browser/__init__.py", "hosts/browser/host.py")


def python_files(runtime: dict[str, bytes], kernel: bytes) -> dict[str, bytes]:
    """Return the files of the site's `python` folder, given those of the Pyodide package."""
    lock = {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}}
    packed = {
        "runtime": runtime["pyodide.asm.wasm"],
        "lock": json.dumps(lock).encode(),
        "library": _library(runtime["python_stdlib.zip"]),
        "game": json.dumps(game_texts(), ensure_ascii=False).encode(),
        "kernel": kernel,
    }
    return {
        # Some hosts know no media type for .mjs.
        "pyodide.js": runtime["pyodide.mjs"],
        "pyodide.asm.js": runtime["pyodide.asm.mjs"],
        **{name + PACKED: gzip.compress(content, mtime=0) for name, content in packed.items()},
    }


def game_texts() -> dict[str, str]:
    """Return the source and data that run in the browser, by their paths in site-packages."""
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*"))}
    return {
        f"josephine/{name}": path.read_text("utf-8")
        for name, path in paths.items()
        if path.suffix in (".py", ".json", ".txt")
        and (name in _HOST or not name.startswith(_UNUSED_GAME))
    }


def licences() -> bytes:
    """Return the licences of all that the site ships, as one text."""
    folder = Path(__file__).with_name("licences")
    kept = {path.stem: path.read_text("utf-8") for path in folder.glob("*.txt")}
    source = f"https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}"
    texts = {
        "Josephine": _licence_of("josephine"),
        f"Pyodide {pyodide.VERSION}, whose source is at {source}": kept["pyodide"],
        "Python, less the modules that the game does not use": kept["python"],
        "Libraries that are linked into Python": kept["linked-libraries"],
        **{f"{name} {distribution(name).version}": _licence_of(name) for name in _DEPENDENCIES},
    }
    rule = "=" * 79
    sections = (f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in texts.items())
    # With the mark, a browser needs no header to read it as UTF-8.
    return "\n\n".join(sections).encode("utf-8-sig")


def _licence_of(name: str) -> str:
    files = distribution(name).files or []
    return "\n".join(file.read_text("utf-8") for file in files if "LICENSE" in file.name)


def _library(standard: bytes) -> bytes:
    """A zip with no compression of its own, since gzip does better on the whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as library:
        for name, content in sorted([*_used_modules(standard), *_dependencies()]):
            library.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def _used_modules(standard: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(standard)) as library:
        for name in library.namelist():
            if name.split("/")[0].removesuffix(".py") not in _UNUSED_LIBRARY:
                yield name, library.read(name)


def _dependencies() -> Iterator[tuple[str, bytes]]:
    for name in _DEPENDENCIES:
        for file in distribution(name).files or []:
            if file.parts[0] == name and file.suffix not in _COMPILED:
                yield file.as_posix(), file.read_binary()
