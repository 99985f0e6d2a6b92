"""Replies to requests, and finding a request's reply again by its key."""

from collections import defaultdict, deque
from typing import Any

from josephine.app.failures import answer_to
from josephine.app.jobs import CancelledError, Job

_KEPT = 32  # finished replies of each route, and cancelled keys


class Reply:
    """`status` is as in HTTP, and `body` is JSON data. Read them once it `is_done`."""

    def __init__(self, job: Job[Any]) -> None:
        self._job = job
        self._answer: tuple[int, Any] | None = None

    @property
    def is_done(self) -> bool:
        return self._job.is_done

    @property
    def progress(self) -> float:
        return self._job.progress

    @property
    def has_failed(self) -> bool:
        return self._job.error is not None

    @property
    def status(self) -> int:
        return self._outcome()[0]

    @property
    def body(self) -> Any:
        return self._outcome()[1]

    def cancel(self) -> None:
        self._job.cancel()

    def _outcome(self) -> tuple[int, Any]:
        if not self.is_done:
            raise RuntimeError("the reply is not done: call App.work() until it is")
        if self._answer is None:
            error = self._job.error
            self._answer = answer_to(error) if error else (200, self._job.result())
        return self._answer


class KeyedReplies:
    """A request that comes again with the same key joins the first, unless that has failed."""

    def __init__(self) -> None:
        self._by_route: defaultdict[str, dict[tuple[str, str], Reply]] = defaultdict(dict)
        self._cancelled: deque[str] = deque(maxlen=_KEPT)

    def find(self, route: str, name: str, key: str) -> Reply | None:
        reply = self._by_route[route].get((name, key))
        return None if reply is None or reply.has_failed else reply

    def keep(self, route: str, name: str, key: str, reply: Reply) -> None:
        replies = self._by_route[route]
        replies[name, key] = reply
        for oldest in [each for each in replies if replies[each].is_done][:-_KEPT]:
            del replies[oldest]

    def forget_finished(self, route: str) -> None:
        replies = self._by_route[route]
        self._by_route[route] = {key: each for key, each in replies.items() if not each.is_done}

    def under_way(self, key: str) -> list[Reply]:
        return [
            reply
            for replies in self._by_route.values()
            for (_, its_key), reply in replies.items()
            if its_key == key and not reply.is_done
        ]

    def cancel(self, key: str) -> None:
        """Stop the requests with that key, and refuse any that is still on its way."""
        self._cancelled.append(key)
        for reply in self.under_way(key):
            reply.cancel()

    def refuse_if_cancelled(self, key: str) -> None:
        if key and key in self._cancelled:
            raise CancelledError
