"""How long a move waits during long work: `.venv/bin/python -m benchmarks.stalls`."""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import Request, urlopen

from josephine.app.openapi import JSON
from tests.support.long_work import SLOW_DEAD_END, shuffling_link
from tests.support.many_games import copies_of_a_game, save
from tests.support.server import Server

LONGEST_WAIT_MS = 50
_BETWEEN_MOVES = 0.02  # seconds


def waits_during(server: Server, name: str, body: object) -> tuple[float, list[float]]:
    """The seconds that the request takes, and the milliseconds of each move made meanwhile."""
    game = server.post("deal", {"deal": "7"})[1]
    game = server.turn(game, "play", source="s")
    waits = []
    with ThreadPoolExecutor(1) as pool:
        began = time.perf_counter()
        request = pool.submit(_send, server, name, body)
        while not request.done():
            sent = time.perf_counter()
            game = server.turn(game, "undo" if game["can_undo"] else "redo")
            waits.append(1000 * (time.perf_counter() - sent))
            time.sleep(_BETWEEN_MOVES)
        request.result()
    return time.perf_counter() - began, waits


def _send(server: Server, name: str, body: object) -> bytes:
    request = Request(f"{server.url}/api/{name}", json.dumps(body).encode(), {"Content-Type": JSON})
    with urlopen(request) as answer:
        # In pieces, so that this thread never keeps the timed one waiting.
        return b"".join(iter(lambda: answer.read(1 << 16), b""))


def _long_requests(server: Server, most_games: int) -> Iterator[tuple[str, str, object]]:
    stuck = server.post("link", SLOW_DEAD_END)[1]
    assert stuck["searching"]
    turn = {"revision": stuck["revision"]}
    yield "The search for a dead end in Indian", f"games/{stuck['id']}/ending", turn
    yield "A link of 2,000 steps", "link", shuffling_link(2000)
    yield f"Exporting {most_games:,} games", "export", {}
    yield "The statistics of those games", "statistics", {"variant": "josephine"}


def main(most_games: int = 10_000) -> None:
    slowest = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        save(folder := Path(scratch), copies_of_a_game(most_games, won=True))
        with Server(folder) as server:
            # A player's server has the solver in memory, which slows the garbage collector.
            server.turn(server.post("deal", {})[1], "hint")
            for title, name, body in _long_requests(server, most_games):
                seconds, waits = waits_during(server, name, body)
                slowest = max([slowest, *waits])
                print(
                    f"{title:38}{seconds:6.1f} s; {len(waits):5} moves:"
                    f" median {statistics.median(waits):3.0f} ms, slowest {max(waits):3.0f} ms",
                    flush=True,
                )
    if slowest > LONGEST_WAIT_MS:
        sys.exit(f"A move waited over {LONGEST_WAIT_MS} ms.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
