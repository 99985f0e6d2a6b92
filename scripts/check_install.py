"""Installs the game as a user would, from a wheel and from git, and plays it outside the checkout.

.venv/bin/python -m scripts.check_install
"""

import json
import os
import shutil
import subprocess
import tempfile
import venv
from pathlib import Path

from tests.support.disks import read_only
from tests.support.server import Server

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = Path("src", "josephine")


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def make_clone(clone: Path) -> None:
    """Make a git repository of what an installation needs, with any uncommitted changes."""
    shutil.copytree(ROOT / "src", clone / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "pyproject.toml",
        "README.md",
        "LICENSE",
        ".gitignore",
        "start.py",
        "constraints.txt",
    ):
        shutil.copy(ROOT / name, clone)
    git = ("git", "-C", str(clone), "-c", "user.name=check", "-c", "user.email=check@localhost")
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Check"]):
        run(*git, *arguments)


def check_game(command: Path, installed: Path, source: Path, saves: Path) -> None:
    for file in source.rglob("*"):
        copy = installed / file.relative_to(source)
        assert file.is_dir() or copy.read_bytes() == file.read_bytes(), copy
    assert run(command, "--version").startswith("josephine, version")
    assert json.loads(run(command, "deal", "--winnable", "--json"))["position"]
    with Server(saves, command=(str(command), "--no-browser")) as server:
        for path in ("/", "/art/deck.js", "/messages/ru.json", "/api/setup", "/api/openapi.json"):
            assert server.fetch(path)[0].status == 200, path
        game = server.post("daily", {"date": "2027-01-01", "level": "hard"})[1]
        assert server.turn(game, "play", source="s")["moves"] == 1


def check_read_only_solver(command: Path, installed: Path, cache: Path) -> None:
    os.environ["XDG_CACHE_HOME"] = str(cache)
    with read_only(installed) as prefix:
        solve = (*prefix, str(command), "solve", "7", "--json")
        first, second = (subprocess.run(solve, capture_output=True, text=True) for _ in range(2))
    assert first.stderr.startswith("Compiling the solver"), first.stderr
    assert second.stderr == "", second.stderr
    assert json.loads(first.stdout)["verdict"] == "winnable"
    assert json.loads(first.stdout)["moves"] == json.loads(second.stdout)["moves"]
    assert not list(installed.rglob("*.nbi"))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.chdir(folder)
        clone, environment = folder / "clone", folder / "environment"
        make_clone(clone)
        venv.create(environment, with_pip=True)
        pip = (str(environment / "bin" / "python"), "-m", "pip", "-qq")
        run(*pip, "wheel", "--no-deps", clone)
        command = environment / "bin" / "josephine"
        sources = {"the wheel": str(*folder.glob("*.whl")), "git": f"git+{clone.as_uri()}"}
        for name, source in sources.items():
            run(*pip, "uninstall", "--yes", "josephine")
            run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", source)
            [installed] = environment.glob("lib/*/site-packages/josephine")
            check_game(command, installed, clone / PACKAGE, folder / name)
            print(f"Installed from {name}, the game plays.", flush=True)
        check_read_only_solver(command, installed, folder / "cache")
        print("From a read-only folder, the solver compiles once and works.")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
