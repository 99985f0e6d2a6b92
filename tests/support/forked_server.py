"""A `Server` that starts at once, as a fork of a process that has loaded the game and its solver.

It is still a process of its own that runs the real command, and can be killed.
"""

import multiprocessing
import os
import sys
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from tests.support.server import COMMAND, Server

CAN_FORK = sys.platform == "linux"


class ForkedServer(Server):
    def __init__(self, saves: Path, page: Path) -> None:
        self._page = page
        super().__init__(saves)

    def _spawn(self, command: list[str]) -> Any:
        return _Fork(command[COMMAND.index("josephine") + 1 :], self._page)


class _Fork:
    """Stands in for `subprocess.Popen`, as far as `Server` uses it."""

    def __init__(self, arguments: list[str], page: Path) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded", __name__])
        reader, writer = context.Pipe(duplex=False)
        with reader, writer:
            self._process = context.Process(
                target=_run, args=(arguments, page, writer), daemon=True
            )
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8", errors="replace")

    def kill(self) -> None:
        self._process.kill()

    def __enter__(self) -> "_Fork":
        return self

    def __exit__(self, *_: object) -> None:
        self.stdout.close()
        self._process.join()


def _run(arguments: list[str], page: Path, output: Connection) -> None:
    from josephine.hosts.server import asgi
    from tests.support.preloaded import main

    asgi.PAGE = page
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    main(arguments)
