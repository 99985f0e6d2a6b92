"""This code's speed beside a commit's, in one run: `.venv/bin/python -m benchmarks.beside COMMIT`.

The commit gets an environment of its own. The two take turns, so that both meet the same load.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from josephine import Move
from tests.support.deal_seven import WIN
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
ROUNDS = 5

_IN_THE_LIBRARY = """
import json, time, josephine as j
def timed(work):
    began = time.perf_counter(); count = work(); return 1000 * (time.perf_counter() - began) / count
def solving():
    deals = [j.deal(n, v) for v in ("josephine", "forty-thieves") for n in range(1, 21)]
    return len([j.solve(deal, nodes=50_000) for deal in deals])
def hints():
    count = 0
    for number in (1, 2, 3):
        game = j.Game(j.deal(number))
        while move := j.advise(game.position):
            game.play(move); count += 1
    return count
j.solve(j.deal(7))
print(json.dumps({"A solve to 50,000 nodes, mean": timed(solving), "A hint, mean": timed(hints)}))
"""


def figures_of(tree: Path) -> Iterator[tuple[str, float]]:
    """Each in milliseconds."""
    start = (sys.executable, str(tree / "start.py"), "--no-browser")
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with Server(Path(folder), command=start) as server:
            server.fetch("/")
            game = server.post("deal", {"deal": "7"})[1]
            yield "A start, to a served game", 1000 * (time.perf_counter() - began)
            times = list(_timed_win(server, game))
    yield "A move's round trip, median", statistics.median(times)
    yield "The same, 95th percentile", statistics.quantiles(times, n=20)[-1]
    python = tree / ".venv" / "bin" / "python"
    yield from json.loads(subprocess.check_output([python, "-c", _IN_THE_LIBRARY])).items()


def _timed_win(server: Server, game: dict[str, Any]) -> Iterator[float]:
    for move in map(Move.parse, WIN):
        target = None if move.source == "s" else move.target
        began = time.perf_counter()
        game = server.turn(game, "play", source=move.source, count=move.count, target=target)
        yield 1000 * (time.perf_counter() - began)


def main(commit: str) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its bytecode
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        trees = {commit: Path(old), "this": ROOT}
        for tree in trees.values():
            # It installs the game and compiles the solver.
            set_up = [sys.executable, str(tree / "start.py"), "solve", "7"]
            subprocess.run(set_up, check=True, capture_output=True)
        found: defaultdict[str, defaultdict[str, list[float]]]
        found = defaultdict(lambda: defaultdict(list))
        for name, tree in [*trees.items()] * ROUNDS:
            for title, value in figures_of(tree):
                found[title][name].append(value)
    print(f"{f'Median of {ROUNDS}, in ms':40}", *(f"{name:>10}" for name in trees))
    for title, values in found.items():
        print(f"{title:40}", *(f"{statistics.median(values[name]):10.2f}" for name in trees))


if __name__ == "__main__":
    main(*sys.argv[1:])
