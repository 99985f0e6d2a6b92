"""Run the long work that is under way, sharing the time between its pieces."""

from collections import deque
from time import perf_counter
from typing import Generic, TypeVar

from josephine.work import Work

_T = TypeVar("_T")

# A job may overrun this by one of its own steps.
_SLICE = 0.008  # seconds


class CancelledError(Exception):
    def __init__(self) -> None:
        super().__init__("the work was cancelled, and has changed nothing")


class Job(Generic[_T]):
    """One piece of long work, with its progress and, in the end, its result."""

    _result: _T

    def __init__(self, work: Work[_T]) -> None:
        self.progress = 0.0
        self.is_done = False
        self.error: Exception | None = None
        self._work = work

    def result(self) -> _T:
        """Return what the finished work returned, or raise what it raised."""
        if self.error:
            raise self.error
        return self._result

    def step(self) -> None:
        """Run the work up to its next yield."""
        if self.is_done:
            return
        try:
            self.progress = max(self.progress, min(next(self._work), 1))
        except StopIteration as end:
            self.is_done, self._result = True, end.value
        except Exception as error:
            self.is_done, self.error = True, error

    def cancel(self) -> None:
        if not self.is_done:
            self.is_done, self.error = True, CancelledError()
            self._work.close()


class Jobs:
    """The unfinished jobs, which take turns."""

    def __init__(self) -> None:
        self._queue: deque[Job[object]] = deque()

    def start(self, work: Work[_T]) -> Job[_T]:
        """Begin a job. Its first step runs now, and for most requests that is the only one."""
        job = Job(work)
        job.step()
        if not job.is_done:
            self._queue.append(job)  # type: ignore[arg-type]
        return job

    def run_slice(self) -> bool:
        """Work until the slice is up or a job ends. Returns whether any work is left."""
        end = perf_counter() + _SLICE
        while self._queue and perf_counter() < end:
            job = self._queue.popleft()
            job.step()
            if job.is_done:
                break
            self._queue.append(job)
        return bool(self._queue)
