"""Calls `App` directly, with the methods of `Server`."""

import json
from typing import Any

from josephine import Position
from josephine.app.app import App
from josephine.app.replies import Reply
from josephine.solver.backends.interface import Backend
from josephine.store.database import Database
from josephine.store.games import GameStore


class Client:
    def __init__(self, database: Database, backend: Backend | None) -> None:
        self.database = database
        self.app = App(database, backend)

    def finish(self, reply: Reply) -> tuple[int, Any]:
        """Work until the reply is done. Return its status, and its body after a trip by JSON."""
        while not reply.is_done:
            assert self.app.work() or reply.is_done
        return reply.status, json.loads(json.dumps(reply.body))

    def post(self, name: str, body: object, key: str = "") -> tuple[int, Any]:
        return self.finish(self.app.call(name, body, key))

    def get(self, name: str, **body: object) -> Any:
        """Make a request that must succeed, and return its answer."""
        status, answer = self.post(name, body)
        assert status == 200, answer
        return answer

    def setup(self) -> Any:
        return self.post("setup", None)[1]

    def choose(self, **settings: object) -> None:
        self.get("settings", **settings)

    def turn(self, game: dict[str, Any], action: str, **body: object) -> Any:
        return self.get(f"games/{game['id']}/{action}", revision=game["revision"], **body)

    def play_shown(self, game: dict[str, Any], move: dict[str, Any], **body: object) -> Any:
        target = {"s": None, "w": None, "f": "f"}.get(move["target"][0], move["target"])
        count = len(move["cards"]) or 1  # a redeal lifts no card
        return self.turn(game, "play", source=move["source"], count=count, target=target, **body)

    def lay_out(
        self, position: Position, daily: str | None = None, level: str | None = None
    ) -> Any:
        with self.database.transaction():
            GameStore(self.database).create(position, 1, level, daily)
        return self.get("resume")
