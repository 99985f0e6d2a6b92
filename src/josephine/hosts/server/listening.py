"""Listening on a port, and serving until told to stop."""

import asyncio
import contextlib
import os
import signal
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from josephine.hosts.server import USUAL_PORT

# The next ports come before a random one, so that a restart finds the open page's port again.
_PREFERRED_PORTS = range(USUAL_PORT, USUAL_PORT + 10)


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on that port or, given none, on the usual one or a free one."""
    if port is not None:
        return _listen_on(host, port)
    for candidate in _PREFERRED_PORTS:
        with contextlib.suppress(OSError):
            return _listen_on(host, candidate)
    return _listen_on(host, 0)


def serve(app: ASGIApp, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready()

    config = uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=2,
    )
    # A closed terminal should end it as tidily as Ctrl-C, with the saves all in their one file.
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    # The usual loop on Windows stops listening for good if a connection drops as it is accepted.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    # Having shut down, uvicorn raises the signal again.
    with contextlib.suppress(KeyboardInterrupt), runner:
        runner.run(Server(config).serve([listener]))


def _listen_on(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns Nagle's algorithm off only if the protocol is named. Left on, it adds 40 ms.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows this option would let two programs share the port.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
