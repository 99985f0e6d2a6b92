"""Measures the static site in Chromium: `.venv/bin/python -m benchmarks.site [PART ...]`.

The parts are download, visits, solver, coach, dragging and saving.
JOSEPHINE_SITE may name a build to use.
"""

import gzip
import json
import math
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import sync_playwright

from benchmarks import site_workload
from benchmarks.solver.coach import hint_ms, review_seconds
from josephine.app.saves.exporting import exporting
from josephine.hosts.browser.folder import LISTING
from josephine.hosts.browser.pyodide import pyodide_files
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.store.database import Database
from josephine.work import finish
from tests.support import chromium, many_games
from tests.support.client import Client
from tests.support.site import FileHost, Visitor, built_site

VISITS = 5
GAMES = 10_000
SLOW = 1_500_000 // 8  # bytes a second
HARD_DEALS = ("forty-thieves", (3, 6, 26, 34, 43))  # undecided after a second

Row = tuple[str, str, str]  # what was measured, the figure, and the target

# Notes, by the page's clock, when the rules show, when a table shows, and when it takes moves.
_WATCH_START = """
window.marks = {};
new MutationObserver(() => {
  if (document.querySelector("#site-rules img")) marks.rules ??= performance.now();
  if (document.querySelector("[data-card]")) marks.shown ??= performance.now();
  if (document.querySelector("#site-loading[hidden]")) marks.ready ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});
"""
_STOCK_WORKER = b"""import {loadPyodide} from "./pyodide.mjs";
await loadPyodide();
postMessage(null);"""
_SOLVER_WORKER = b"""import {KERNEL_PATH, startPython} from "./python.js";
onmessage = async ({data: [build, source]}) => {
  const python = await startPython({packed: build.packed, touchPoints: 0}, () => {});
  postMessage(python.runPython(`${source}
from josephine.solver.backends.wasm import WasmBackend
run(WasmBackend("${KERNEL_PATH}").kernel())`));
};"""
_RUN_WORKER = """([address, source]) => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker(address, {type: "module"});
  worker.onerror = reject;
  worker.onmessage = ({data}) => {
    resolve(data ?? performance.now() - began);
    worker.terminate();
  };
  if (source) worker.postMessage([JSON.parse(document.getElementById("build").text), source]);
})"""
_ASK = """async ([name, body]) => {
  const {transport} = await import(new URL("js/transport/chosen.js", document.baseURI));
  window.coach = null;
  transport.send(name, body, "").then(({body}) => { window.coach = body; });
}"""
_WATCH_FRAMES = """() => {
  const times = (window.frameTimes = []);
  const tick = (time) => times === frameTimes && times.push(time) && requestAnimationFrame(tick);
  requestAnimationFrame(tick);
}"""


def download(player: Visitor, host: FileHost) -> Iterator[Row]:
    files = [path for path in host.folder.rglob("*") if path.is_file() and path.name != LISTING]
    plain = sum(path.stat().st_size for path in files)
    packed = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    yield "Everything, from a host that compresses", f"{packed / 1e6:.2f} MB", "under 6"
    yield "Everything, from one that does not", f"{plain / 1e6:.2f} MB", ""
    host.bytes_per_second = SLOW
    marks = _timed_visit(player)
    yield "At 1.5 Mbit/s, uncompressed: the rules show", f"{marks['rules'] / 1000:.1f} s", ""
    yield "The game takes moves", f"{marks['ready'] / 1000:.0f} s", ""


def visits(player: Visitor, host: FileHost) -> Iterator[Row]:
    yield "First visit: the game takes moves", f"{_timed_visit(player)['ready']:.0f} ms", ""
    player.wait_until_kept_offline()

    # Stock Pyodide is served from a cache, as the site's own files are.
    host.altered |= {f"stock/{name}": content for name, content in pyodide_files().items()}
    host.altered["stock/worker.js"] = _STOCK_WORKER
    player.page.evaluate(_CACHE_STOCK, list(host.altered))
    later, stock = [], []
    for _ in range(VISITS):
        later.append(_timed_visit(player))
        stock.append(player.page.evaluate(_RUN_WORKER, ["stock/worker.js", None]))
    shown, ready = (
        statistics.median(marks[name] for marks in later) for name in ("shown", "ready")
    )
    boot = statistics.median(stock)
    yield f"Later visits, median of {VISITS}: the table shows", f"{shown:.0f} ms", "at once"
    yield "Later visits: the game takes moves", f"{ready:.0f} ms", ""
    yield "Stock Pyodide boots, importing nothing", f"{boot:.0f} ms", ""
    yield "A later visit over that", f"{ready / boot:.2f}", "at most 0.5"


_CACHE_STOCK = """async (names) => {
  await (await caches.open((await caches.keys())[0])).addAll(names);
}"""


def _timed_visit(player: Visitor) -> dict[str, float]:
    """Open the site, and return the marks of _WATCH_START in milliseconds."""
    player.page.goto("about:blank")
    player.page.goto(f"{player.url}/", wait_until="commit")
    marks = player.page.wait_for_function("() => marks.ready && marks", polling=200)
    return dict(marks.json_value())


def solver(player: Visitor, host: FileHost) -> Iterator[Row]:
    native = json.loads(site_workload.run(wait_for_kernel()))
    player.open()
    player.wait_for_python()
    host.altered["site/benchmark.js"] = _SOLVER_WORKER
    source = Path(site_workload.__file__).read_text("utf-8")
    here = json.loads(player.page.evaluate(_RUN_WORKER, ["site/benchmark.js", source]))
    deals = len(native["answers"])
    same = sum(one == other for one, other in zip(native["answers"], here["answers"], strict=True))
    yield "Deals with the native verdict, nodes and hints", f"{same} of {deals}", "all"
    times = f"{here['seconds']:.1f} s / {native['seconds']:.1f} s"
    ratio = here["seconds"] / native["seconds"]
    yield f"Solving them, over native ({times})", f"{ratio:.2f}", "at most 2"


class _PageClient(Client):
    """Calls the `App` in the page's worker. `seconds` adds up the calls, by the page's clock."""

    def __init__(self, player: Visitor) -> None:
        self._player = player
        self.seconds = 0.0

    def post(self, name: str, body: object, key: str = "") -> tuple[int, Any]:
        answer, seconds = self._player.ask_timed(name, body)
        self.seconds += seconds
        return 200, answer


def coach(player: Visitor, host: FileHost) -> Iterator[Row]:
    """Time some of the games that `benchmarks.solver coach` times natively."""
    client = _PageClient(player)

    def clock() -> float:
        return client.seconds

    player.open()
    client.turn(client.get("deal", deal="100001"), "hint")
    hints = sorted(each for variant in VARIANTS for each in hint_ms(client, clock, variant, 1))
    figures = statistics.median(hints), hints[len(hints) * 99 // 100], hints[-1]
    name = f"A whole hint: median, 99th percentile and worst of {len(hints):,}"
    yield name, "{:.0f}, {:.0f} and {:.0f} ms".format(*figures), "under 100"
    reviews = [each for name in VARIANTS for each in review_seconds(client, clock, name, 2)]
    name = f"A whole review: median and worst of {len(reviews)}"
    yield name, f"{statistics.median(reviews):.1f} and {max(reviews):.1f} s", "under 6"


def dragging(player: Visitor, host: FileHost) -> Iterator[Row]:
    variant, numbers = HARD_DEALS
    devtools = player.page.context.new_cdp_session(player.page)
    rates, memory, verdicts = [], 0.0, []
    player.open()
    idle = _drag_rate(player, devtools)
    for number in numbers:
        # In one page, as a player deals. Pages that were left stay in the renderer's memory.
        game = player.ask("deal", {"variant": variant, "deal": str(number)})
        question = {"revision": game["revision"], "elapsed_ms": 0}
        player.page.evaluate(_ASK, [f"games/{game['id']}/winning", question])
        rate = _drag_rate(player, devtools)
        if player.page.evaluate("coach === null"):
            rates.append(rate)
        while player.page.evaluate("coach === null"):
            memory = max(memory, _tab_memory(player))
            time.sleep(0.3)
        memory = max(memory, _tab_memory(player))
        verdicts.append(player.page.evaluate("coach.verdict"))
    yield "Dragging, processor slowed 4 times", f"{idle:.1f} frames/s", ""
    name = f"The same while the coach thinks, median of {len(rates)}"
    yield name, f"{statistics.median(rates):.1f} frames/s", "60"
    name = f"The tab's private memory, peak ({verdicts.count('unknown')} verdicts not known)"
    yield name, f"{memory:.0f} MB", "under 300"


def _drag_rate(player: Visitor, devtools: Any) -> float:
    player.wait_for_python()
    x, y = player.on_pile("4")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.hold(player.on_card("3"), (x, y))
    player.page.evaluate(_WATCH_FRAMES)
    for step in range(90):
        player.page.mouse.move(x + 100 * math.cos(step / 15), y + 100 * math.sin(step / 15))
    times = player.page.evaluate("frameTimes")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    player.page.keyboard.press("Escape")
    player.page.mouse.up()
    return float(1000 * (len(times) - 1) / (times[-1] - times[0]))


def _tab_memory(player: Visitor) -> float:
    """Return the megabytes that only the largest renderer uses: the page, its worker and Python."""
    browser = player.page.context.browser
    assert browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return float(max(each.memory_full_info().uss for each in renderers) / 1e6)


def saving(player: Visitor, host: FileHost) -> Iterator[Row]:
    player.open()
    game_id = player.begin_endless()
    few = statistics.median(player.play_endless(game_id, 100))
    with tempfile.TemporaryDirectory() as scratch:
        won = many_games.copies_of_a_game(GAMES, won=True)
        many_games.save(Path(scratch), won)
        with closing(Database(Path(scratch))) as database:
            text = finish(exporting(database))["text"]
    host.altered["many.json"] = text.encode()
    began = time.perf_counter()
    assert player.page.evaluate(_IMPORT, "many.json")["added"] == GAMES
    yield f"Importing {GAMES:,} won games", f"{time.perf_counter() - began:.0f} s", ""
    player.ask("deal", {"deal": "7"})
    ready = _timed_visit(player)["ready"]
    many = statistics.median(player.play_endless(game_id, 100))
    yield "A move is saved, median: with one game", f"{few:.1f} ms", ""
    yield f"With {GAMES:,} games", f"{many:.1f} ms", "the same"
    yield "A later visit takes moves, with that many", f"{ready:.0f} ms", ""
    yield "The tab's private memory then", f"{_tab_memory(player):.0f} MB", ""


_IMPORT = """async (address) => {
  const {transport} = await import(new URL("js/transport/chosen.js", document.baseURI));
  return (await transport.send("import", await (await fetch(address)).blob(), "")).body;
}"""
PARTS: dict[str, Callable[[Visitor, FileHost], Iterator[Row]]] = {
    part.__name__: part for part in (download, visits, solver, coach, dragging, saving)
}


def main(names: list[str]) -> None:
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"No part is called {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
    print("| Measured | Result | Target |\n|---|--:|---|")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = built_site(Path(scratch, "site"))
        for name in names or PARTS:
            browser = chromium.launch_with_profile(playwright, Path(scratch, name))
            with closing(browser), closing(FileHost(site)) as host:
                page = browser.pages[0]
                page.set_viewport_size({"width": 360, "height": 640})
                page.add_init_script(_WATCH_START)
                for row in PARTS[name](Visitor(page, host.url), host):
                    print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
