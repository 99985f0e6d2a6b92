"""One background thread for the solver. The newest question replaces the one before."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import TypeAlias

Work: TypeAlias = Callable[["Job"], object]


@dataclass
class Job:
    question: Hashable
    work: Work
    answer: Future[object] = field(default_factory=Future)
    cancel: threading.Event = field(default_factory=threading.Event)
    progress: float = 0

    def report(self, progress: float) -> None:
        self.progress = max(self.progress, min(progress, 1))


class Analyst:
    """`ask` is for one thread, and never waits."""

    def __init__(self) -> None:
        self._job: Job | None = None
        self._queue: SimpleQueue[Job] = SimpleQueue()

    def ask(self, question: Hashable, work: Work, *, is_new: bool) -> Job | None:
        """Asking the same again joins the job in hand.

        A replaced question waits its turn, or two tabs would interrupt each other for ever.
        """
        if self._job is None:
            threading.Thread(target=self._serve, name="analyst", daemon=True).start()
        elif self._job.question == question:
            return self._job
        elif not (is_new or self._job.answer.done()):
            return None
        else:
            self._job.cancel.set()
        self._job = Job(question, work)
        self._queue.put(self._job)
        return self._job

    def _serve(self) -> None:
        while True:
            job = self._queue.get()
            try:
                job.answer.set_result(None if job.cancel.is_set() else job.work(job))
            except Exception as error:
                job.answer.set_exception(error)
