"""Runs one function on many items: on this computer's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection
from typing import TypeVar

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

_CONNECT_SECONDS = 10
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there


class WorkersError(Exception):
    """The workers cannot be started or reached."""


@dataclass(frozen=True)
class Workers:
    executor: Executor
    at_once: int  # enough to keep them busy, without queueing a range of any size

    def each(self, work: Callable[[_Item], _Answer], items: Iterable[_Item]) -> Iterator[_Answer]:
        """Do the work on each item, and yield the answers in the order that they come."""
        items = iter(items)
        with _ignoring_ctrl_c():
            running = {self.executor.submit(work, item) for item in islice(items, self.at_once)}
        try:
            while running:
                # The timeout lets Ctrl-C through on Windows.
                done, running = wait(running, 0.2, FIRST_COMPLETED)
                yield from (future.result() for future in done)
                running |= {self.executor.submit(work, item) for item in islice(items, len(done))}
        except BrokenExecutor as error:
            raise WorkersError("a worker was killed, perhaps for lack of memory") from error


@contextmanager
def local_workers(jobs: int | None = None) -> Iterator[Workers]:
    jobs = jobs or usable_cores()
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    listening, lifeline = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _end_with, (listening,))
    try:
        yield Workers(executor, 4 * jobs)
    finally:
        lifeline.close()
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError as error:
        raise WorkersError(
            "a cluster needs Dask: in the project's folder, run pip install '.[cluster]'"
        ) from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise WorkersError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        threads = sum(client.nthreads().values())
        yield Workers(client.get_executor(pure=False), max(4 * threads, 64))


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _end_with(listening: Connection) -> None:
    """Make this worker stop at once when its parent lets go of the pipe, or is killed."""

    def watch() -> None:
        try:
            listening.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl-C. Workers started meanwhile inherit that, and print no traceback."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
