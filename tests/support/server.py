"""A real `josephine` process on a data folder of its own, and a plain HTTP client for it."""

import http.client
import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import IO, Any

from josephine import Position
from josephine.store.database import Database
from josephine.store.games import GameStore

COMMAND = (sys.executable, "-m", "josephine", "--no-browser")


class Server:
    def __init__(self, folder: Path, port: int | None = 0, command: tuple[str, ...] = COMMAND):
        self.folder = folder
        self.port = port
        self._command = command

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Start the server. After a kill, it gets the same port as before."""
        port = [] if self.port is None else ["--port", str(self.port)]
        self.process = self._spawn([*self._command, "--data-dir", str(self.folder), *port])
        assert self.process.stdout
        greeting = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
        assert address, greeting + self.kill()
        self.url, self.port = address[0], int(address[1])
        self._connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def _spawn(self, command: list[str]) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def kill(self) -> str:
        """Kill the server with no chance to tidy up, and return what it printed."""
        if hasattr(self, "_connection"):
            self._connection.close()
        self.process.kill()
        assert self.process.stdout
        return "" if self.process.stdout.closed else self._read_to_the_end(self.process.stdout)

    def _read_to_the_end(self, output: IO[str]) -> str:
        with self.process:
            return output.read()

    def fetch(
        self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
    ) -> tuple[http.client.HTTPResponse, bytes]:
        self._connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = self._connection.getresponse()
        return response, response.read()

    def post(self, path: str, body: object, **headers: str) -> tuple[int, Any]:
        headers = {"Content-Type": "application/json", **headers}
        response, answer = self.fetch(f"/api/{path}", json.dumps(body).encode(), headers)
        return response.status, json.loads(answer)

    def setup(self) -> Any:
        return json.loads(self.fetch("/api/setup")[1])

    def choose(self, **settings: object) -> None:
        assert self.post("settings", settings)[0] == 200

    def turn(self, game: dict[str, Any], action: str, **body: object) -> Any:
        """Take a turn that must succeed, and return the game after it."""
        path = f"games/{game['id']}/{action}"
        status, answer = self.post(path, {"revision": game["revision"], **body})
        assert status == 200, answer
        return answer

    def lay_out(
        self, position: Position, daily: str | None = None, level: str | None = None
    ) -> None:
        """Save a game that starts from the position, as the one that the page will resume."""
        with closing(Database(self.folder)) as database, database.transaction():
            GameStore(database).create(position, 1, level, daily)

    def saved_position(self) -> Position:
        with closing(Database(self.folder)) as database:
            games = GameStore(database)
            latest = games.latest()
            assert latest
            return games.replay(latest.id).position
