"""Finds the part of the game that runs in the browser, by following the host's imports."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).parents[3]

_HOST = "josephine.hosts.browser.host"
# Only the native solver uses these, and the host gives `App` the WebAssembly one.
_NATIVE_ONLY = ("llvmlite", "numba", "numpy", "platformdirs")
_DATA = (".json", ".txt")
_NOT_FOR_PYTHON = ("josephine/page/", "josephine/hosts/")


@dataclass(frozen=True)
class GameFiles:
    texts: dict[str, str]  # source and data, by path in site-packages
    outside_imports: set[str]  # dotted names, of Python's library and of other packages


def game_files(source: Path = SOURCE) -> GameFiles:
    """Return each module that the host can come to import, at any depth, and the data beside it."""
    modules: set[Path] = set()
    outside: set[str] = set()
    pending = [_HOST]
    while pending:
        name = pending.pop()
        package = name.split(".")[0]
        if package == "josephine":
            for path in set(_files_run_by(name, source)) - modules:
                modules.add(path)
                pending += _imports_of(path, source)
        elif package not in _NATIVE_ONLY:
            outside.add(name)
    data = (path for path in (source / "josephine").rglob("*") if _is_data_of(path, modules))
    paths = {path.relative_to(source).as_posix(): path for path in sorted([*modules, *data])}
    texts = {
        name: path.read_text("utf-8")
        for name, path in paths.items()
        if path in modules or not name.startswith(_NOT_FOR_PYTHON)
    }
    return GameFiles(texts, outside)


def _files_run_by(name: str, source: Path) -> Iterator[Path]:
    """Yield the files that importing a dotted name runs: its packages', and its module's."""
    folder = source
    for part in name.split("."):
        folder /= part
        yield from filter(Path.is_file, (folder / "__init__.py", folder.with_suffix(".py")))


def _imports_of(path: Path, source: Path) -> Iterator[str]:
    """Yield every dotted name that a module imports, inside its functions too."""
    folders = path.relative_to(source).parts
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = [*folders[: -node.level], *filter(None, [node.module])]
            yield from (".".join([*package, alias.name]) for alias in node.names)


def _is_data_of(path: Path, modules: set[Path]) -> bool:
    """Tell whether this is a data file whose nearest package is among the `modules`."""
    packages = (folder / "__init__.py" for folder in path.parents)
    return path.suffix in _DATA and next(filter(Path.is_file, packages)) in modules
