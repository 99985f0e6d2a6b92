"""The launcher that release 0.1 wrote into .venv calls `main` here, after a `git pull` too."""

import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

_START = Path(__file__).parents[3] / "start.py"


def main() -> None:
    """Run the command. An environment that lacks today's packages is brought up to date first."""
    if find_spec("fastjsonschema") is None and _START.exists():
        runpy.run_path(str(_START))["main"](sys.argv[1:])
    from josephine.hosts.cli.main import main as command

    command(prog_name="josephine")
