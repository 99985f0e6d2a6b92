"""The searches that tell whether a position ends the game, kept for the last few positions."""

from typing import NamedTuple

from josephine.app.jobs import Job
from josephine.app.table.plain_ending import finding_is_plain
from josephine.rules.dead_end import Status, finding_status
from josephine.rules.position import Position
from josephine.work import Work, part

_KEPT = 16


class Ending(NamedTuple):
    status: Status
    is_plain: bool  # obvious taps alone win from here


class Endings:
    def __init__(self) -> None:
        self._searches: dict[Position, Job[Ending]] = {}

    def search_in(self, position: Position) -> Job[Ending]:
        """Return the position's search. A new one has had its first step, which mostly ends it."""
        if position not in self._searches:
            # Unfinished searches are dropped, since one can hold tens of megabytes.
            finished = [pair for pair in self._searches.items() if pair[1].is_done]
            self._searches = dict(finished[-_KEPT:])
            self._searches[position] = search = Job(_finding_ending(position))
            search.step()
        return self._searches[position]

    def known(self, position: Position) -> Ending:
        """Return what the search has found. Until it is over, the game counts as going on."""
        search = self.search_in(position)
        return search.result() if search.is_done else Ending(Status.PLAYING, is_plain=False)


def _finding_ending(position: Position) -> Work[Ending]:
    status = yield from part(finding_status(position), 0, 0.5)
    is_plain = status is Status.PLAYING and (yield from part(finding_is_plain(position), 0.5, 1))
    return Ending(status, is_plain)
