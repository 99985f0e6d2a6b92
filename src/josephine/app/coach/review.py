"""Where a game went wrong."""

import threading
from collections.abc import Callable
from enum import StrEnum
from functools import reduce
from time import monotonic
from typing import TypedDict

from josephine.app.coach.knowledge import Knowledge, Line
from josephine.app.table.view import ShownMove, shown_move
from josephine.deals.catalogue import MOST_NODES
from josephine.rules.automatic import is_safe, safe_move
from josephine.rules.game import Step
from josephine.rules.moves import DRAW, FOUNDATION
from josephine.rules.position import Position
from josephine.solver.hints.adviser import advise
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import solve

# Each round bisects again, looking harder at what the one before left unknown.
_ROUNDS = (3_000, 20_000, MOST_NODES, 500_000)
_BISECTING_SECONDS, _JUDGING_SECONDS = 3.5, 0.7


class Blame(StrEnum):
    """What following the fair hints, up to the next draw, would have done."""

    MISTAKE = "mistake"  # kept the game winnable
    BAD_LUCK = "bad_luck"  # lost it too
    UNCLEAR = "unclear"
    AUTOMATIC = "automatic"  # the move was sound, and a bold automatic one after it was not


class Turning(TypedDict):
    played: ShownMove
    better: ShownMove
    blame: Blame


class Review(TypedDict):
    """Positions are counted by the steps that lead to them."""

    last: int
    last_winnable: int  # -1 if none is known to be
    first_lost: int  # `last` + 1 if none is known to be
    turning: Turning | None  # the step between those two, if they are neighbours


def narrow_down(
    knowledge: Knowledge,
    line: Line,
    last: int,
    cancel: threading.Event,
    report: Callable[[float], None],
) -> tuple[int, int]:
    """The last position known winnable and the first known lost, of those up to `last`."""
    began, stop = monotonic(), _Either(cancel, monotonic() + _BISECTING_SECONDS)

    def bounds() -> tuple[int, int]:
        winnable, lost = knowledge.bounds(line)
        return min(winnable, last), min(lost, last + 1)

    def verdict(index: int, nodes: int) -> Verdict:
        found = knowledge.verdict(line, index, nodes, stop)
        winnable, lost = bounds()
        settled = 1 - (lost - winnable - 1) / (last + 1)
        report(max(settled / 2, (monotonic() - began) / (_BISECTING_SECONDS + _JUDGING_SECONDS)))
        return found

    verdict(last, _ROUNDS[0])
    for nodes in _ROUNDS:
        if bounds()[0] < 0:
            verdict(0, nodes)
        # An unknown position could be either, so each edge is sought in turn.
        for sought in (Verdict.LOST, Verdict.WINNABLE):
            low, high = bounds()
            while high - low > 1 and not stop.is_set():
                middle = (low + high) // 2
                is_sought = verdict(middle, nodes) is sought
                low, high = (
                    (middle, high) if is_sought == (sought is Verdict.WINNABLE) else (low, middle)
                )
    return bounds()


def review(
    knowledge: Knowledge,
    line: Line,
    last: int,
    cancel: threading.Event,
    report: Callable[[float], None],
) -> Review:
    winnable, lost = narrow_down(knowledge, line, last, cancel, report)
    turning = None
    if winnable >= 0 and lost == winnable + 1 <= last:
        position = line.positions[winnable]
        if win := knowledge.win(line, winnable, MOST_NODES, cancel):
            step = line.steps[winnable]
            gesture = _gesture(step, position)
            by_itself = _lost_automatically(position, step, len(gesture), cancel)
            turning = Turning(
                played=shown_move(position, gesture),
                better=shown_move(position, win[:1]),
                blame=Blame.AUTOMATIC if by_itself else _blame(position, cancel),
            )
    return Review(last=last, last_winnable=winnable, first_lost=lost, turning=turning)


def _gesture(step: Step, position: Position) -> Step:
    """Without the safe moves after it, which cannot have lost the game."""
    own = 1
    for index, move in enumerate(step):
        if move != step[0]:
            break
        if move.target == FOUNDATION and not is_safe(position, position.face_up(move.source)[-1]):
            own = index + 1
        position = position.play(move)
    return step[:own]


def _lost_automatically(position: Position, step: Step, own: int, cancel: threading.Event) -> bool:
    after = reduce(Position.play, step[:own], position)
    while safe := safe_move(after):
        after = after.play(safe)
    was_bold = len(step) > own and _cards_up(after) < _cards_up(
        reduce(Position.play, step, position)
    )
    return (
        was_bold and solve(after, _JUDGING_SECONDS / 2, cancel=cancel).verdict is Verdict.WINNABLE
    )


def _cards_up(position: Position) -> int:
    return sum(map(sum, position.foundations))


def _blame(position: Position, cancel: threading.Event) -> Blame:
    while (move := advise(position)) is not None:
        position = position.play(move)
        if move == DRAW:
            break
    return {
        Verdict.WINNABLE: Blame.MISTAKE,
        Verdict.LOST: Blame.BAD_LUCK,
        Verdict.UNKNOWN: Blame.UNCLEAR,
    }[solve(position, _JUDGING_SECONDS, cancel=cancel).verdict]


class _Either(threading.Event):
    """Set when the other event is, or when the time is up."""

    def __init__(self, other: threading.Event, deadline: float) -> None:
        super().__init__()
        self._other, self._deadline = other, deadline

    def is_set(self) -> bool:
        return self._other.is_set() or monotonic() > self._deadline
