"""Trims Python's library for the site, and proves that no shipped module needs what is left out.

A module ships unless it is named here, because Python's C code imports some by name, and no
reading of the source would find those.
"""

import ast
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping

from josephine.hosts.browser.errors import SiteError

# Nothing that ships imports these.
_UNUSED = """
_markupbase _pyio antigravity asyncio.windows_events asyncio.windows_utils bdb cProfile cmd colorsys
compileall configparser encodings.quopri_codec filecmp fileinput ftplib getpass gettext graphlib
html imaplib json.tool logging.config logging.handlers mailbox mimetypes modulefinder
multiprocessing netrc nturl2path optparse pickletools pkgutil poplib profile pstats pty pyclbr
pyodide.console quopri runpy sched shelve smtplib socketserver symtable tabnanny this timeit tomllib
trace tty urllib.robotparser uuid wave webbrowser wsgiref xml xmlrpc zipapp
""".split()  # noqa: SIM905
# Shipped modules import these only inside functions that the game has no use for: command lines,
# self-tests, the interactive prompt, downloads, other processes and other kinds of archive.
_USED_BY_TOOLS = """
_pyrepl argparse concurrent.futures.process csv doctest email getopt http importlib.metadata pdb
plistlib py_compile pydoc rlcompleter tarfile tracemalloc unittest urllib.request
""".split()  # noqa: SIM905

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
# By pattern, since the Python that builds may be too old to parse this library.
_IMPORT = re.compile(r"(?m)^([ \t]*)(?:import ([\w., ]+)|from ([\w.]+) import \(?([\w\s,]*))")


def trimmed_library(standard: bytes, packages: Mapping[str, bytes], wanted: Iterable[str]) -> bytes:
    """Return a zip of the `standard` library, less what is never used, with `packages` added.

    Raises SiteError if it would lack a module that is `wanted`, or that one of its own imports.
    """
    with zipfile.ZipFile(io.BytesIO(standard)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()} | dict(packages)
    kept = {
        path: content
        for path, content in sorted(files.items())
        if not path.endswith("__main__.py") and not _is_left_out(path.replace("/", "."))
    }
    needs = [("the game", name) for name in wanted if _is_left_out(name)]
    needs += [(path, name) for path, content in kept.items() for name in _lacking(path, content)]
    if needs:
        found = "; ".join(f"{user} imports {name}" for user, name in needs)
        raise SiteError(f"The site would lack modules: {found}. Keep them in {__name__}.")
    buffer = io.BytesIO()
    # Uncompressed, since gzip does better on the whole.
    with zipfile.ZipFile(buffer, "w") as library:
        for path, content in kept.items():
            library.writestr(zipfile.ZipInfo(path), _without_prose(path, content))
    return buffer.getvalue()


def _without_prose(path: str, content: bytes) -> bytes:
    """Return a module without its comments and docstrings, which are two fifths of its weight."""
    # Copyright notices must stay, and Pyodide reads its own docstrings.
    if not path.endswith(".py") or b"copyright" in content.lower() or "pyodide/" in path:
        return content
    try:
        tree = ast.parse(content)
    except SyntaxError:  # too new for the Python that builds
        return content
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node, clean=False):
            node.body[0] = ast.Expr(ast.Constant(""))
    return ast.unparse(tree).encode()


def _lacking(path: str, content: bytes) -> Iterator[str]:
    """Yield the left-out modules that this file needs."""
    source = content.decode() if path.endswith(".py") else ""
    for indent, plain, package, members in _IMPORT.findall(source):
        for listed in (plain or members).split(","):
            name = ".".join(filter(None, [package, *listed.split()[:1]]))
            if _is_within(name, _UNUSED) or (not indent and _is_within(name, _USED_BY_TOOLS)):
                yield name


def _is_left_out(name: str) -> bool:
    return _is_within(name, _UNUSED) or _is_within(name, _USED_BY_TOOLS)


def _is_within(name: str, modules: list[str]) -> bool:
    return f"{name}.".startswith(tuple(f"{module}." for module in modules))
