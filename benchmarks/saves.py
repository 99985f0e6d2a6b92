"""Measures large saves and long inputs: `.venv/bin/python -m benchmarks.saves`.

Name `many`, `imports` or `growth` to run that part alone.
"""

import contextlib
import os
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from time import perf_counter, process_time, sleep

from josephine import Position, PositionError, deal
from josephine.app.saves.importing import importing
from josephine.formats.links import linked_game
from josephine.store.database import Database
from tests.support.many_games import (
    copies_of_a_game,
    cut_to,
    export,
    file_of,
    long_game,
    put,
    take_in,
)
from tests.support.positions import layout
from tests.support.server import COMMAND, Server


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def report(name: str, work: Callable[[], object]) -> None:
    """Time the work, and trace its memory in a second run, since tracing slows it."""
    time = seconds(work)
    tracemalloc.start()
    work()
    print(f"{name:40}{time:9.3f} s{tracemalloc.get_traced_memory()[1] / 1e6:9.2f} MB", flush=True)
    tracemalloc.stop()


def import_into_new_saves(content: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Database(Path(folder))) as new:
        take_in(new, content)


def read_or_refuse(text: str) -> None:
    with contextlib.suppress(PositionError):
        Position.from_text(text)


def growth(folder: Path) -> None:
    for size in (640, 6400, 64_000):
        text = (deal(7).to_text() + " KH" * size)[:size]
        report(f"A layout of {size:,} bytes", partial(read_or_refuse, text))
    start = layout("KC 9S 8S", "KD 9S")
    for steps in (200, 2000, 100_000):
        report(f"A link of {steps:,} steps", partial(linked_game, start, "1-2.2-1." * (steps // 2)))
    for count in (100, 1000):
        content = file_of(copies_of_a_game(count, won=True))
        with contextlib.closing(Database(folder / str(count))) as database:
            take_in(database, content)
            report(f"Exporting {count:,} games", partial(export, database))
        name = f"Importing them, {len(content) / 1e6:.1f} MB"
        report(name, partial(import_into_new_saves, content))


def import_beside_a_game(folder: Path, file: Path) -> None:
    """Run the command, while the game in that folder takes a turn every 20 ms."""
    command = [*COMMAND[:3], "import", str(file), "--data-dir", str(folder)]
    with Server(folder) as server:
        game = server.turn(server.post("deal", {})[1], "play", source="s")
        began, waits = perf_counter(), []
        importer = os.posix_spawn(command[0], command, os.environ)
        for action in cycle(("undo", "redo")):
            ended, status, usage = os.wait4(importer, os.WNOHANG)
            if ended:
                break
            asked = perf_counter()
            # While the import writes, a turn is answered "busy", and the page repeats it.
            path, turn = f"games/{game['id']}/{action}", {"revision": game["revision"]}
            while (answer := server.post(path, turn))[0] == 503:
                pass
            game = answer[1]
            waits.append(perf_counter() - asked)
            sleep(0.02)
    assert status == 0
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(
        f"Importing {file.stat().st_size / 1e6:.0f} MB: {perf_counter() - began:.0f} s,"
        f" {peak / 1e6:.0f} MB resident. Slowest of {len(waits):,} turns: {max(waits):.2f} s"
    )


def write_won_games(file: Path, count: int) -> None:
    file.write_bytes(file_of(copies_of_a_game(count, won=True)))


def many_games(scratch: Path) -> None:
    folder, file = scratch / "many", scratch / "export.json"
    # Elsewhere, since Linux counts a parent's peak memory towards its child's.
    with ProcessPoolExecutor(1) as other_process:
        other_process.submit(write_won_games, file, 10_000).result()
    import_beside_a_game(folder, file)
    server = Server(folder)
    print(f"With 10,000 games, starting: {seconds(server.start):.2f} s")
    with contextlib.ExitStack() as stack:
        stack.callback(server.kill)
        for route, body in (
            ("history", {}),
            ("history", {"before": 50}),
            ("history", {"shelf": "unfinished"}),
            ("statistics", {"variant": "josephine"}),
            ("deal", {}),
        ):
            slowest = max(seconds(partial(server.post, route, body)) for _ in range(5))
            print(f"  {route} {body}, slowest of 5: {1000 * slowest:.0f} ms")


def report_import(name: str, database: Database, content: bytes) -> None:
    """Time the checking, its longest slice, and the last slice, in which the saves are locked."""
    times, began, began_last = [], process_time(), perf_counter()
    for _ in importing(database, content):
        times.append(process_time() - began)
        began, began_last = process_time(), perf_counter()
    print(
        f"{name:40}checking {sum(times):5.1f} s, longest slice {1000 * max(times):3.0f} ms."
        f" Writing {process_time() - began:.2f} s, or {perf_counter() - began_last:.2f} s elapsed",
        flush=True,
    )


def imports(folder: Path, count: int = 1000) -> None:
    """Report processor time, which leaves out other programs and the wait for the disk."""
    games = copies_of_a_game(count, won=True)
    earlier = [cut_to(game, game.cursor - 1) for game in games]
    for name, here, arriving in (
        (f"{count:,} new games", [], games),
        (f"{count:,} known games", games, games),
        (f"{count:,} games that were played on", earlier, games),
        (f"{count:,} games from an older backup", games, earlier),
        ("A game of 100,000 steps", [], [long_game(100_000)]),
    ):
        with contextlib.closing(Database(folder / name)) as database:
            put(database, here)
            report_import(name, database, file_of(arriving))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        parts: dict[str, Callable[[Path], None]]
        parts = {"many": many_games, "imports": imports, "growth": growth}
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
