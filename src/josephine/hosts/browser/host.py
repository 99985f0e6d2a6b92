"""Carries calls between the site's worker and `App`. This module runs under Pyodide."""

import gc
import json
import random
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, Protocol

from josephine.app.app import App
from josephine.app.replies import Reply
from josephine.app.routes import ROUTES
from josephine.app.routing import split_name
from josephine.app.table.dead_ends import DeadEnds
from josephine.app.table.dealer import Dealer
from josephine.solver.backends.interface import Backend
from josephine.solver.backends.wasm import WasmBackend
from josephine.store.database import FILE_NAME, StoreError, connect
from josephine.store.games import GameStore
from josephine.store.recovery.opening import open_saves
from josephine.store.schema import latest_version


class JsBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


@dataclass(frozen=True)
class _Refusal:
    """The host's own reply, to a body that `App` is not shown."""

    body: dict[str, str]
    status: int = 413
    is_done: bool = True


class Host:
    """Holds each answer until it is taken, so that the worker can store the saves first."""

    def __init__(self, folder: Path, backend: Backend | None) -> None:
        self.is_open = False
        self._folder = folder
        self._backend = backend
        self._replies: dict[int, tuple[str, Reply | _Refusal]] = {}
        self._game_id: str | None = None

    def open(self) -> Literal["sound", "damaged", "newer"]:
        """Open the saves, and say what state they were in. Newer ones stay closed."""
        try:
            self._database, trouble = open_saves(self._folder)
        except StoreError:
            if self._are_saves_newer():
                return "newer"
            raise
        # IndexedDB makes each commit whole, so the file needs no log beside it.
        self._database.execute("PRAGMA journal_mode = MEMORY")
        self._app = App(self._database, self._backend)
        self.is_open = True
        return "damaged" if trouble else "sound"

    def close(self) -> None:
        """Close the saves, and drop the calls whose answers were not taken."""
        if self.is_open:
            self.is_open = False
            self._replies.clear()
            del self._app
            # Unfinished work tidies up as it is collected, which must be before the files change.
            gc.collect()
            self._database.close()

    def after_foreign_write(self) -> bool:
        """Return False if another tab has made the saves of a newer version."""
        return not self._are_saves_newer()

    def call(self, number: int, name: str, body: str | JsBuffer, key: str) -> None:
        """Begin a call, whose body is JSON or a file.

        "welcome" is "resume" for the first deal, which the page has shown under an id of its own.
        """
        given = body.encode(errors="surrogatepass") if isinstance(body, str) else body.to_bytes()
        route = ROUTES.get(split_name(name)[0])
        if route and len(given) > route.most_bytes:
            message = f"the body is over {route.most_bytes} bytes"
            self._replies[number] = name, _Refusal({"error": "bad_request", "message": message})
            return
        content: Any = json.loads(body) if isinstance(body, str) else given
        if name == "welcome":
            self._deal_welcome(content["id"])
            name = "resume"
        self._replies[number] = name, self._app.call(name, content, key)

    def work(self) -> bool:
        return self._app.work()

    @property
    def has_answers(self) -> bool:
        return bool(self._done())

    def answered_numbers(self) -> str:
        """JSON: the numbers of the calls that `take_answers` would answer."""
        return json.dumps(list(self._done()))

    def take_answers(self) -> str:
        """JSON: the number, status and body of each finished call."""
        done = self._done()
        for number in done:
            del self._replies[number]
        return json.dumps([(n, r.status, r.body) for n, r in done.items()], ensure_ascii=False)

    def preview(self) -> str:
        """JSON: the setup and the game in hand, from which the next visit draws its first table."""
        self._done()
        view = {"id": self._game_id, "defer_status": True}
        game = self._at_once("view", view) if self._game_id else None
        return json.dumps({"setup": self._at_once("setup", None), "game": game})

    def _are_saves_newer(self) -> bool:
        with closing(connect(self._folder / FILE_NAME, "mode=ro")) as connection:
            return bool(connection.execute("PRAGMA user_version").fetchone()[0] > latest_version())

    def _done(self) -> dict[int, Reply | _Refusal]:
        """The finished replies. The last game among them is noted as the one in hand."""
        done = {}
        for number, (name, reply) in self._replies.items():
            if reply.is_done:
                done[number] = reply
                if name != "view" and isinstance(reply.body, dict) and "grips" in reply.body:
                    self._game_id = reply.body["id"]
        return done

    def _at_once(self, name: str, body: object) -> Any:
        reply = self._app.call(name, body)
        return reply.body if reply.is_done and reply.status == 200 else None

    def _deal_welcome(self, game_id: str) -> None:
        games = GameStore(self._database)
        with self._database.transaction():
            if not games.has_row(game_id):
                Dealer(games, DeadEnds()).welcome(game_id)


def preload() -> None:
    """Play a move in scratch saves, so that the image of Python's memory has warm caches."""
    with TemporaryDirectory() as folder, closing(Host(Path(folder), None)) as host:
        host.open()
        host.call(1, "welcome", json.dumps({"id": (game_id := "0" * 16)}), "")
        turn = {"revision": 0, "elapsed_ms": 0}
        host.call(2, f"games/{game_id}/clock", json.dumps(turn), "")
        host.call(3, f"games/{game_id}/play", json.dumps({**turn, "source": "s"}), "")
        host.call(4, "progress", '{"key": "none"}', "")
        host.call(5, "today", json.dumps({"date": "2027-01-01", "zone": "Europe/Paris"}), "")
        while host.work():
            pass
        host.preview()
    gc.collect()
    gc.freeze()


def start(folder: str, kernel: str) -> Host:
    """Return the host of one tab."""
    # The image holds the generator's state, so each visit would get the same deals.
    random.seed()
    return Host(Path(folder), WasmBackend(kernel))
