"""Measures large saves and long inputs: `.venv/bin/python -m benchmarks.saves`."""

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
from time import perf_counter, sleep

from josephine import Game, Position, PositionError, deal
from josephine.app.saves.archive import Archive, read_archive, write_archive
from josephine.app.saves.packed_games import PackedGames
from josephine.app.saves.transfer import gather, merge
from josephine.formats.links import linked_game
from josephine.store.database import Database
from josephine.store.games import GameStore, now
from tests.support.deal_seven import WIN
from tests.support.positions import layout
from tests.support.server import COMMAND, Server


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def report(name: str, work: Callable[[], object]) -> None:
    """Memory is traced in a second run, since tracing slows it."""
    time = seconds(work)
    tracemalloc.start()
    work()
    print(f"{name:40}{time:9.3f} s{tracemalloc.get_traced_memory()[1] / 1e6:9.2f} MB", flush=True)
    tracemalloc.stop()


def won_games(folder: Path, count: int) -> Archive:
    game = Game(deal(7))
    steps = [" ".join(map(str, game.play(move))) for move in WIN]
    with contextlib.closing(Database(folder)) as database:
        GameStore(database).create(deal(7), 7, "easy")
        [saved] = gather(database).games
    saved |= {"steps": steps, "step_ms": [5000 * n for n in range(len(WIN))], "cursor": len(WIN)}
    saved |= {"started_at": now(), "won_at": now(), "won_ms": 10**6, "won_moves": len(WIN)}
    return Archive(PackedGames({**saved, "id": f"{number:016x}"} for number in range(count)), {})


def import_into_new_saves(content: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Database(Path(folder))) as new:
        merge(new, read_archive(content))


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
        archive = won_games(folder / str(count), count)
        content = write_archive(archive)[0].encode()
        report(f"Exporting {count:,} games", partial(write_archive, archive))
        name = f"Importing them, {len(content) / 1e6:.1f} MB"
        report(name, partial(import_into_new_saves, content))


def import_beside_a_game(folder: Path, file: Path) -> None:
    """Runs the command, while the game in that folder takes a turn every 20 ms."""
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
            game = server.turn(game, action)
            waits.append(perf_counter() - asked)
            sleep(0.02)
    assert status == 0
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(
        f"Importing {file.stat().st_size / 1e6:.0f} MB: {perf_counter() - began:.0f} s,"
        f" {peak / 1e6:.0f} MB resident. Slowest of {len(waits):,} turns: {max(waits):.2f} s"
    )


def write_won_games(file: Path, count: int) -> None:
    file.write_text(write_archive(won_games(file.with_suffix(""), count))[0], encoding="utf-8")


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        many_games(Path(scratch))
        growth(Path(scratch))
