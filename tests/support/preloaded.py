"""Loads all that a server needs, once. `forked_server.py` forks the process that imports this."""

import gc
import mimetypes

import anyio._backends._asyncio
import anyio.to_thread
import uvicorn.lifespan.on
import uvicorn.protocols.http.auto  # noqa: F401

import josephine.hosts.cli.play  # noqa: F401
from josephine.hosts.cli.main import main
from josephine.solver.backends.native import wait_for_kernel

__all__ = ["main"]


async def _run_at_once(function, *arguments, **_):
    return function(*arguments)


# Starlette hands each file of the page to a thread four times, which costs more than reading it.
anyio.to_thread.run_sync = _run_at_once
wait_for_kernel()
mimetypes.init()
# A garbage collection in a fork would touch, and so copy, every page of numba's objects.
gc.freeze()
