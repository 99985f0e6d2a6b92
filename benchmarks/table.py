"""Measures the table against its speed targets: `.venv/bin/python -m benchmarks.table`."""

import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Response, sync_playwright

from josephine import Game, Move, deal
from tests.support import chromium
from tests.support.deal_seven import WIN
from tests.support.player import Player
from tests.support.positions import layout
from tests.support.server import COMMAND, Server

START = (sys.executable, str(Path(__file__).parents[1] / "start.py"), "--no-browser")
SAMPLE = 200
LONG_GAME = 2000

_WATCH_FRAMES = """() => {
  window.frameTimes = [];
  const tick = (time) => { frameTimes.push(time); window.watching = requestAnimationFrame(tick); };
  requestAnimationFrame(tick);
}"""
_STOP_WATCHING = "() => { cancelAnimationFrame(watching); return frameTimes; }"
_WATCH_LANDING = """() => {
  addEventListener("pointerup", (event) => { window.released = event.timeStamp; }, true);
  addEventListener("transitionrun", () => { window.setOff ??= performance.now(); });
}"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    target: str = ""


def start_up(folder: Path) -> Iterator[Figure]:
    # The first start may have something to install.
    subprocess.run([*START, "--version"], check=True, capture_output=True)
    times = []
    for _ in range(5):
        began = time.perf_counter()
        with Server(folder, command=START) as server:
            server.fetch("/")
            server.post("resume", {})
            times.append(time.perf_counter() - began)
    yield Figure("Second start to a served game, slowest of 5", max(times), "s", "under 1.5")


def round_trips(server: Server) -> Iterator[Figure]:
    # Two nines pass an eight back and forth, so the game can be as long as needed.
    columns = ("KC 9S 8S", "KD 9S", "QH JH TH 9H", "7D 6D 5D", "QS JS", "8C 7C 6C 5C", "4H", "")
    server.lay_out(layout(*columns, waste="2C 3D 4S 5H 6S 7H 8D"))
    times = _timed_moves(server, ["1-2", "2-1"] * ((LONG_GAME + SAMPLE) // 2))
    server.lay_out(deal(7))
    samples = {
        f"steps 1-{SAMPLE}": times[:SAMPLE],
        f"steps {LONG_GAME + 1}-{LONG_GAME + SAMPLE}": times[LONG_GAME:],
        "a whole win": _timed_moves(server, WIN),
    }
    for name, sample in samples.items():
        p95 = statistics.quantiles(sample, n=20)[-1]
        yield Figure(f"Round trip, p95 of {name}", p95, "ms", "under 15")


def while_compiling(folder: Path) -> Iterator[Figure]:
    empty_cache = ("env", f"NUMBA_CACHE_DIR={folder / 'cache'}")
    with Server(folder, command=(*empty_cache, *COMMAND)) as server:
        server.post("wake", {})
        time.sleep(3)
        server.lay_out(deal(7))
        p95 = statistics.quantiles(_timed_moves(server, WIN), n=20)[-1]
    yield Figure("Round trip, p95 while the solver compiles", p95, "ms")


def _timed_moves(server: Server, moves: list[str]) -> list[float]:
    _, game = server.post("resume", {})
    times = []
    for move in map(Move.parse, moves):
        target = None if move.source == "s" else move.target
        began = time.perf_counter()
        game = server.turn(game, "play", source=move.source, count=move.count, target=target)
        times.append((time.perf_counter() - began) * 1000)
    return times


def memory(server: Server, when: str, target: str = "") -> Iterator[Figure]:
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    yield Figure(f"Server memory {when}", int(kibibytes) * 1024 / 1e6, "MB", target)


def page(server: Server) -> Iterator[Figure]:
    game = Game(deal(7))
    for move in WIN[:42]:
        game.play(move)
    server.lay_out(game.position)
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        player = Player(browser.new_page(viewport={"width": 1366, "height": 768}), server.url)
        yield from _weight(player)
        yield from _drag(player)
        yield from _dealing(player)
        yield from _drawing(player)


def _weight(player: Player) -> Iterator[Figure]:
    responses: list[Response] = []
    player.page.on("response", lambda response: responses.append(response))
    player.open()
    size = sum(
        len(response.body())
        for response in responses
        if response.ok and response.url.startswith("http")
    )
    yield Figure("Page, all files of a first load, uncompressed", size / 1000, "kB", "under 400")


def _drag(player: Player) -> Iterator[Figure]:
    """Carries a run in circles over the table, then drops a card with the server silent."""
    x, y = player.on_pile("4")
    player.hold(player.on_card("3", 5), (x, y))
    player.page.evaluate(_WATCH_FRAMES)
    for step in range(300):
        player.page.mouse.move(x + 420 * math.cos(step / 15), y + 180 * math.sin(step / 15))
    yield Figure("Dragging a run of five", _frame_rate(player), "frames/s", "60")
    player.page.keyboard.press("Escape")
    player.page.mouse.up()
    player.wait()

    release = player.stall("play")
    player.hold(player.on_card("2"), player.on_pile("4"))
    player.page.evaluate(_WATCH_LANDING)
    player.page.mouse.up()
    delay = player.page.wait_for_function("() => window.setOff - released").json_value()
    assert player.count("2") == 0, "the card slid back instead of landing"
    yield Figure("Release to landing glide, server silent", delay, "ms")
    release()
    player.wait()


def _dealing(player: Player) -> Iterator[Figure]:
    player.page.evaluate(_WATCH_FRAMES)
    player.press("restart")
    yield Figure("Gathering and dealing every card", _frame_rate(player), "frames/s")


def _drawing(player: Player) -> Iterator[Figure]:
    """Measure draws on a phone's screen, each of which moves every card of a long waste."""
    player.page.set_viewport_size({"width": 360, "height": 640})
    for _ in range(30):
        player.page.keyboard.press("s")
    player.page.wait_for_selector('[data-pile="s"][data-count="42"]')
    player.wait()
    player.page.evaluate(_WATCH_FRAMES)
    for _ in range(15):
        player.tap("s")
    yield Figure(
        "Drawing onto a waste of about 30 to 45 cards", _frame_rate(player), "frames/s", "60"
    )


def _frame_rate(player: Player) -> float:
    times: list[float] = player.page.evaluate(_STOP_WATCHING)
    return (len(times) - 1) * 1000 / (times[-1] - times[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder)) as server:
            figures = [*round_trips(server), *memory(server, "without the solver", "under 100")]
            figures += [*page(server), *memory(server, "with the solver")]
        figures += while_compiling(Path(folder))
        figures += start_up(Path(folder))
    for figure in figures:
        print(f"{figure.name:48}{figure.value:8.1f} {figure.unit:10}{figure.target}")


if __name__ == "__main__":
    main()
