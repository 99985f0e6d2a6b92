"""Importing this loads all that a server would. `forked_server.py` forks the result."""

import anyio._backends._asyncio  # noqa: F401
import uvicorn.lifespan.on
import uvicorn.protocols.http.auto  # noqa: F401

import josephine.hosts.cli.play  # noqa: F401
from josephine.hosts.cli.main import main
from josephine.solver.backends.native import wait_for_kernel

__all__ = ["main"]

wait_for_kernel()
