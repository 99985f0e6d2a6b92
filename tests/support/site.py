"""A built site on a plain file host, and a player who visits it."""

import gzip
import json
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from josephine import Game, deal
from josephine.formats.links import link_to
from josephine.hosts.browser.build import site_files
from josephine.hosts.browser.folder import write_site
from josephine.hosts.browser.page_files import page_files
from tests.support.player import Player
from tests.support.positions import layout

SUB_PATH = "/games/my%20solitaire"
PATIENCE = 120_000  # milliseconds
RELEASE_MARK = "<!-- second -->"

# Two nines pass an eight back and forth, so a game of it can be as long as needed.
ENDLESS = layout(
    *("KC 9S 8S", "KD 9S", "QH JH TH 9H", "7D 6D 5D", "QS JS", "8C 7C 6C 5C", "4H", ""),
    waste="2C 3D 4S 5H 6S 7H 8D",
)
SEND = """async ([name, body, bytes]) => {
  const {transport} = await import(new URL("js/transport/chosen.js", document.baseURI));
  const began = performance.now();
  const file = bytes && new Blob([new Uint8Array(bytes)]);
  const answer = await transport.send(name, file ?? body ?? undefined, "");
  return JSON.stringify([answer, (performance.now() - began) / 1000]);
}"""
# Logs each step once it is answered, and returns how long each took.
PLAY_ENDLESS = """async ([id, count]) => {
  const {transport} = await import(new URL("js/transport/chosen.js", document.baseURI));
  let game = (await transport.send("view", {id}, "")).body;
  const times = [];
  while (times.length < count) {
    const [source, target] = game.moves % 2 ? "21" : "12";
    const move = {source, target, revision: game.revision, elapsed_ms: 0};
    const began = performance.now();
    const {status, body} = await transport.send(`games/${id}/play`, move, "");
    if (status !== 200) throw new Error(JSON.stringify(body));
    times.push(performance.now() - began);
    game = body;
    console.info(`saved ${game.moves}`);
  }
  return times;
}"""
IS_KEPT_OFFLINE = "() => navigator.serviceWorker.controller?.state === 'activated'"


def built_site(scratch: Path) -> Path:
    """Return the build that JOSEPHINE_SITE names, or else make one."""
    if given := os.environ.get("JOSEPHINE_SITE"):
        return Path(given)
    subprocess.run([sys.executable, "-m", "josephine", "site", scratch], check=True)
    return scratch


def next_release(version: Path, folder: Path, migration: str = "") -> Path:
    """Build a release with RELEASE_MARK in its felt.svg, and perhaps a migration of the saves."""
    page = page_files()
    page["felt.svg"] += RELEASE_MARK.encode()
    python = {path.name: path.read_bytes() for path in (version / "python").iterdir()}
    if migration:
        game = json.loads(gzip.decompress(python["game.packed"]))
        game["josephine/store/schema.py"] += f"\nMIGRATIONS = (*MIGRATIONS, [{migration!r}])\n"
        python["game.packed"] = gzip.compress(json.dumps(game).encode())
    write_site(folder, site_files(page, python))
    return folder


def game_after(number: int, moves: Iterable[str]) -> Game:
    game = Game(deal(number))
    for move in moves:
        game.play(move)
    return game


def link_after(number: int, moves: Iterable[str]) -> str:
    steps = link_to(game_after(number, moves), str(number))["moves"]
    return f"?variant=josephine&deal={number}#moves={steps}"


class FileHost:
    """What `python -m http.server` runs, under a sub-path, on a line that can be slow or cut.

    A file whose path ends with a key of `altered` is served with that content instead, or for None
    not at all.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.altered: dict[str, bytes | None] = {}
        self.bytes_per_second = 0  # over all connections; 0 for no limit
        self.bytes_left: int | None = None  # of large downloads, before the line is cut
        self.line = threading.Lock()
        self.asked: list[str] = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.socket.listen(128)
        self._server.handle_error = lambda *_: None  # type: ignore[method-assign]
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def version(self) -> Path:
        return next(self.folder.glob("v-*"))

    def run_first_in_worker(self, script: str) -> None:
        worker = (self.version / "site/worker.js").read_bytes()
        self.altered["site/worker.js"] = script.encode() + b"\n" + worker

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: FileHost, *arguments: Any) -> None:
        self._host = host
        super().__init__(*arguments, directory=str(host.folder))

    def do_GET(self) -> None:
        if not self.path.startswith(f"{SUB_PATH}/"):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH)
        self.path = re.sub(r"^/(\?|$)", r"/index.html\1", self.path)
        self._host.asked.append(self.path)
        for ending, content in self._host.altered.items():
            if self.path.endswith(ending):
                if content is None:
                    return None
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(self.path))
                self.end_headers()
                self.wfile.write(content)
                return None
        return super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        host = self._host
        while chunk := source.read(16_384):
            with host.line:
                if host.bytes_left is not None and self.path.endswith(".packed"):
                    if host.bytes_left <= 0:
                        return
                    host.bytes_left -= len(chunk)
                if rate := host.bytes_per_second:
                    time.sleep(len(chunk) / rate)
            outputfile.write(chunk)

    def log_message(self, *_: Any) -> None:
        pass


class Visitor(Player):
    def __init__(self, page: Page, url: str) -> None:
        super().__init__(page, url)
        page.set_default_timeout(PATIENCE)

    def wait_for_python(self) -> None:
        self.page.wait_for_selector("#site-loading[hidden]", state="attached")
        self.wait()

    def fumble(self) -> None:
        """Tap all over the lower half of the screen and press keys, as an impatient player does."""
        width, height = self.page.evaluate("[innerWidth, innerHeight]")
        for down in (0.5, 0.85, 0.96):
            for across in (0.08, 0.4, 0.9):
                self.page.mouse.click(width * across, height * down)
        for key in ("Space", "s", "u", "Control+z", "n"):
            self.page.keyboard.press(key)

    def win_a_game(self) -> str:
        """Win a game that lacks one move, and return its id."""
        won = layout("KS QS", "KS JS QS", up="KC KC KD KD KH KH JS 9S", stock="TS")
        game = self.ask("again", {"id": self.ask("layout", {"text": won.to_text()})["id"]})
        turn = {"source": "s", "revision": game["revision"], "elapsed_ms": 0}
        assert self.ask(f"games/{game['id']}/play", turn)["status"] == "won"
        return str(game["id"])

    def wait_until_kept_offline(self) -> None:
        self.page.wait_for_function(IS_KEPT_OFFLINE)

    def ask(self, name: str, body: object = None) -> Any:
        """Call `App` through the page's transport. Bytes go as a file."""
        return self.ask_timed(name, body)[0]

    def ask_timed(self, name: str, body: object) -> tuple[Any, float]:
        """Return the answer, and the seconds that it took by the page's clock."""
        given = [name, None, list(body)] if isinstance(body, bytes) else [name, body, None]
        answer, seconds = json.loads(self.page.evaluate(SEND, given))
        assert answer["status"] == 200, answer
        return answer["body"], seconds

    def begin_endless(self) -> str:
        return str(self.ask("layout", {"text": ENDLESS.to_text()})["id"])

    def play_endless(self, game_id: str, count: int) -> list[float]:
        return list(self.page.evaluate(PLAY_ENDLESS, [game_id, count]))
