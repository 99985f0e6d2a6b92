"""The site's Python: the runtime, a trimmed library, the game, and their licences."""

import gzip
import json
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from josephine.hosts.browser import pyodide
from josephine.hosts.browser.errors import SiteError
from josephine.hosts.browser.game_files import game_files
from josephine.hosts.browser.library import trimmed_library

PACKED = ".packed"  # gzip, under a name that no host will unpack on the way

_TIME_ZONES = "tzdata"  # zoneinfo imports it by name
_COMPILED = (".so", ".pyd")
# Its compiled modules only speed up the Python ones beside them.
_WORKS_UNCOMPILED = ("charset_normalizer",)


def python_files(runtime: dict[str, bytes], kernel: bytes) -> dict[str, bytes]:
    """Return the files of the site's `python` folder, given those of the Pyodide package."""
    game = game_files()
    packages = {
        path: content
        for name, package in packages_for(game.outside_imports).items()
        for path, content in _files_of(name, package).items()
    }
    lock = {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}}
    files = {
        "loader": runtime["pyodide.mjs"],
        "bindings": runtime["pyodide.asm.mjs"],
        "runtime": runtime["pyodide.asm.wasm"],
        "lock": json.dumps(lock).encode(),
        "library": trimmed_library(runtime["python_stdlib.zip"], packages, game.outside_imports),
        "game": json.dumps(game.texts, ensure_ascii=False).encode(),
        "kernel": kernel,
    }
    return {name + PACKED: gzip.compress(content, mtime=0) for name, content in files.items()}


def packages_for(imports: Iterable[str]) -> dict[str, Distribution]:
    """Return the installed packages that these imports need, by the name that is imported."""
    names = {name.split(".")[0] for name in imports} - sys.stdlib_module_names | {_TIME_ZONES}
    providers = packages_distributions()
    if missing := names - providers.keys():
        raise SiteError(f"The game imports {', '.join(missing)}, which is not installed.")
    return {name: distribution(providers[name][0]) for name in sorted(names)}


def licences() -> bytes:
    """Return the licences of all that the site ships, as one text."""
    folder = Path(__file__).with_name("licences")
    kept = {path.stem: path.read_text("utf-8") for path in folder.glob("*.txt")}
    source = f"https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}"
    packages = packages_for(game_files().outside_imports).values()
    texts = {
        "Josephine": _licence_of(distribution("josephine")),
        f"Pyodide {pyodide.VERSION}, whose source is at {source}": kept["pyodide"],
        "Python, less the modules that the game does not use": kept["python"],
        "Libraries that are built into Python and Pyodide": kept["linked-libraries"],
        **{f"{package.name} {package.version}": _licence_of(package) for package in packages},
    }
    rule = "=" * 79
    sections = (f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in texts.items())
    # With the byte order mark, a browser needs no header to read it as UTF-8.
    return "\n\n".join(sections).encode("utf-8-sig")


def _licence_of(package: Distribution) -> str:
    return "\n".join(f.read_text("utf-8") for f in package.files or [] if "LICENSE" in f.name)


def _files_of(name: str, package: Distribution) -> dict[str, bytes]:
    """Return a package's files as they are installed, and so as they are pinned."""
    own = [file for file in package.files or [] if file.parts[0].removesuffix(".py") == name]
    if name not in _WORKS_UNCOMPILED and any(file.suffix in _COMPILED for file in own):
        raise SiteError(f"The game imports {name}, whose compiled code cannot run in a browser.")
    return {f.as_posix(): f.read_binary() for f in own if f.suffix not in (*_COMPILED, ".pyc")}
