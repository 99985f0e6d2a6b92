"""Plays a game in a fresh clone, started by another Python or on the oldest packages allowed.

.venv/bin/python -m scripts.check_start --python PATH
.venv/bin/python -m scripts.check_start --oldest-packages
"""

import json
import os
import sys
import tempfile
from pathlib import Path

import click

from josephine import Move
from scripts.check_install import make_clone, run
from tests.support.deal_seven import WIN
from tests.support.server import Server


def check_commands(command: tuple[str, ...], folder: Path, *, draws_chart: bool) -> None:
    """Run the main commands and win a game. `solve` goes first, to compile the solver."""
    assert json.loads(run(*command, "solve", "7", "--json"))["verdict"] == "winnable"
    assert "stock:" in run(*command, "deal", "7")
    with Server(folder / "saves", command=(*command, "--no-browser")) as server:
        for path in ("/", "/manifest.webmanifest", "/api/setup", "/api/openapi.json"):
            assert server.fetch(path)[0].status == 200, path
        game = server.post("deal", {"variant": "josephine", "deal": "7"})[1]
        assert server.turn(game, "hint")["move"]
        for move in map(Move.parse, WIN):
            target = {} if move.source == "s" else {"target": move.target}
            game = server.turn(game, "play", source=move.source, count=move.count, **target)
        assert game["status"] == "won"
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.kill()
    run(*command, "export", folder / "saves.json", "--data-dir", folder / "saves")
    run(*command, "import", folder / "saves.json", "--data-dir", folder / "copy")
    assert game["id"] in run(*command, "export", "-", "--data-dir", folder / "copy")
    survey = ("survey", "--deals", "7-8", "--jobs", "1", "--output", folder / "survey.jsonl")
    run(*command, *survey, *(("--chart", folder / "chart.png") if draws_chart else ()))


def install_oldest_packages(clone: Path) -> tuple[str, ...]:
    uv, environment = (sys.executable, "-m", "uv", "--quiet"), clone / ".venv"
    run(*uv, "venv", "--python", sys.executable, environment)
    oldest = ("--resolution", "lowest-direct", "--only-binary", ":all:")
    needs = ("-r", clone / "pyproject.toml", "--extra", "chart")
    run(*uv, "pip", "install", "--python", environment, *oldest, *needs)
    run(*uv, "pip", "install", "--python", environment, "--no-deps", clone)
    return (str(environment / "bin" / "josephine"),)


@click.command(help=__doc__)
@click.option("--python", default=sys.executable, help="The Python that runs start.py.")
@click.option("--oldest-packages", is_flag=True, help="Install the lower bounds instead.")
def main(python: str, oldest_packages: bool) -> None:
    # Else the clone could run this checkout's source.
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        make_clone(clone := folder / "clone")
        if oldest_packages:
            check_commands(install_oldest_packages(clone), folder, draws_chart=True)
            print("With the oldest packages allowed, a game is won.")
        else:
            check_commands((python, str(clone / "start.py")), folder, draws_chart=False)
            print(f"Started by {run(python, '--version').strip()}, a game is won.")


if __name__ == "__main__":
    main()
