"""Carries calls between the site's worker and `App`. This module runs under Pyodide."""

import gc
import json
import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, Protocol

from josephine.app.app import App
from josephine.app.replies import Reply
from josephine.app.routes import ROUTES
from josephine.app.routing import split_name
from josephine.solver.backends.interface import Backend
from josephine.solver.backends.wasm import WasmBackend
from josephine.store.database import NewerSavesError
from josephine.store.recovery.opening import open_saves


class JsBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


@dataclass(frozen=True)
class _TooLarge:
    """Stands in for a `Reply`, when a body is too large to be given to `App`."""

    body: dict[str, str]
    status: int = 413
    is_done: bool = True


class Host:
    """Holds each answer until it is taken, so that the worker can store the saves first."""

    def __init__(self, folder: Path, backend: Backend | None) -> None:
        self.is_open = False
        self._folder = folder
        self._backend = backend
        self._replies: dict[int, Reply | _TooLarge] = {}

    def open(self) -> Literal["sound", "damaged", "newer"]:
        """Open the saves, and say what state they were in. Newer ones stay closed."""
        try:
            self._database, trouble = open_saves(self._folder)
        except NewerSavesError:
            return "newer"
        # IndexedDB makes each commit whole.
        self._database.write_without_log()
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

    def are_saves_newer(self) -> bool:
        """Tell whether a tab of a later release has migrated the open saves."""
        try:
            self._database.check_version()
        except NewerSavesError:
            return True
        return False

    def call(self, number: int, name: str, body: str | JsBuffer, key: str) -> None:
        """Begin a call, whose body is JSON or a file. Its answer will carry its `number`."""
        given = body.encode(errors="surrogatepass") if isinstance(body, str) else body.to_bytes()
        route = ROUTES.get(split_name(name)[0])
        if route and len(given) > route.most_bytes:
            message = f"the body is over {route.most_bytes} bytes"
            self._replies[number] = _TooLarge({"error": "bad_request", "message": message})
        else:
            content = json.loads(body) if isinstance(body, str) else given
            self._replies[number] = self._app.call(name, content, key)

    def work(self) -> bool:
        return self._app.work()

    @property
    def has_answers(self) -> bool:
        return bool(self._finished())

    def answered_numbers(self) -> str:
        """Return, as JSON, the numbers of the calls that `take_answers` would answer."""
        return json.dumps(self._finished())

    def take_answers(self) -> str:
        """Return, as JSON, the number, status and body of each finished call, and forget them."""
        taken = ((number, self._replies.pop(number)) for number in self._finished())
        return json.dumps([(n, reply.status, reply.body) for n, reply in taken], ensure_ascii=False)

    def ask(self, name: str, body: object = None) -> Any:
        """Make one call to its end, and return its answer. Only for a host with no other calls."""
        self.call(0, name, json.dumps(body), "")
        while not self.has_answers:
            self.work()
        return json.loads(self.take_answers())[0][2]

    def _finished(self) -> list[int]:
        return [number for number, reply in self._replies.items() if reply.is_done]


@contextmanager
def scratch_host() -> Iterator[Host]:
    """Open a host on empty saves, which are deleted afterwards."""
    with TemporaryDirectory() as folder, closing(Host(Path(folder), None)) as host:
        host.open()
        yield host


def preload() -> None:
    """Make a visit's first calls, so that the image of Python's memory has warm caches."""
    with scratch_host() as host:
        host.ask("setup")
        game = host.ask("resume", {})
        turn = {"revision": 0, "elapsed_ms": 0}
        host.ask(f"games/{game['id']}/clock", turn)
        host.ask(f"games/{game['id']}/play", {**turn, "source": "s"})
        host.ask("progress", {"key": "none"})
        host.ask("today", {"date": "2027-01-01", "zone": "Europe/Paris"})
    gc.collect()
    gc.freeze()


def start(folder: str, kernel: str) -> Host:
    """Return the host of one tab."""
    # The image holds the generator's state, so each visit would get the same deals.
    random.seed()
    return Host(Path(folder), WasmBackend(kernel))
