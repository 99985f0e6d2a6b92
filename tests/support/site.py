"""A built site on a plain file host, and a player who visits it."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from josephine import Game, deal
from josephine.formats.links import link_to
from tests.support.player import Player
from tests.support.positions import layout

SUB_PATH = "/games/my%20solitaire"

# Two nines pass an eight back and forth, so a game of it can be as long as needed.
ENDLESS = layout(
    *("KC 9S 8S", "KD 9S", "QH JH TH 9H", "7D 6D 5D", "QS JS", "8C 7C 6C 5C", "4H", ""),
    waste="2C 3D 4S 5H 6S 7H 8D",
)
SEND = """async ([name, body]) => {
  const {transport} = await import(new URL("js/transport/chosen.js", document.baseURI));
  const began = performance.now();
  const answer = await transport.send(name, body ?? undefined, "");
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
    """The build that JOSEPHINE_SITE names, or else a new one."""
    if given := os.environ.get("JOSEPHINE_SITE"):
        return Path(given)
    subprocess.run([sys.executable, "-m", "josephine", "site", scratch], check=True)
    return scratch


def game_after(number: int, moves: Iterable[str]) -> Game:
    game = Game(deal(number))
    for move in moves:
        game.play(move)
    return game


def link_after(number: int, moves: Iterable[str]) -> str:
    steps = link_to(game_after(number, moves), str(number))["moves"]
    return f"?variant=josephine&deal={number}#moves={steps}"


class FileHost:
    """What `python -m http.server` runs, under a sub-path.

    A file whose path ends with a key of `altered` is served with that content instead. The large
    downloads wait while `lets_python_through` is clear.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.altered: dict[str, bytes] = {}
        self.asked: list[str] = []
        self.lets_python_through = threading.Event()
        self.lets_python_through.set()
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
        self.lets_python_through.set()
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
        self._host.asked.append(self.path)
        if self.path.endswith(".packed"):
            self._host.lets_python_through.wait()
        for ending, content in self._host.altered.items():
            if self.path.endswith(ending):
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(self.path))
                self.end_headers()
                self.wfile.write(content)
                return None
        return super().do_GET()

    def log_message(self, *_: Any) -> None:
        pass


class Visitor(Player):
    def __init__(self, page: Page, url: str) -> None:
        super().__init__(page, url)
        page.set_default_timeout(120_000)

    def wait_for_python(self) -> None:
        self.page.wait_for_selector("#site-loading[hidden]", state="attached")

    def wait_until_kept_offline(self) -> None:
        self.page.wait_for_function(IS_KEPT_OFFLINE)

    def ask(self, name: str, body: object = None) -> Any:
        """Calls `App` through the page's transport."""
        return self.ask_timed(name, body)[0]

    def ask_timed(self, name: str, body: object) -> tuple[Any, float]:
        """The answer, and the seconds that it took by the page's clock."""
        self.wait_for_python()
        answer, seconds = json.loads(self.page.evaluate(SEND, [name, body]))
        assert answer["status"] == 200, answer
        return answer["body"], seconds

    def begin_endless(self) -> str:
        return str(self.ask("layout", {"text": ENDLESS.to_text()})["id"])

    def play_endless(self, game_id: str, count: int) -> list[float]:
        return list(self.page.evaluate(PLAY_ENDLESS, [game_id, count]))
