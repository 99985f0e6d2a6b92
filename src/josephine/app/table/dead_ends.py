"""The searches for a dead end in the last few positions, finished or not."""

from josephine.app.jobs import Job
from josephine.rules.dead_end import Status, finding_status
from josephine.rules.position import Position

_KEPT = 16


class DeadEnds:
    def __init__(self) -> None:
        self._searches: dict[Position, Job[Status]] = {}

    def search_in(self, position: Position) -> Job[Status]:
        """A new search has had its first step, which nearly always ends it."""
        if position not in self._searches:
            # An unfinished one can hold tens of megabytes.
            finished = [pair for pair in self._searches.items() if pair[1].is_done]
            self._searches = dict(finished[-_KEPT:])
            self._searches[position] = search = Job(finding_status(position))
            search.step()
        return self._searches[position]

    def status_of(self, position: Position) -> Status:
        """The game counts as going on until its search has ended."""
        search = self.search_in(position)
        return search.result() if search.is_done else Status.PLAYING
