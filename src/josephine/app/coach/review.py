"""Where a game went wrong."""

from enum import StrEnum
from functools import reduce
from typing import TypedDict

from josephine.app.coach.knowledge import History, Knowledge
from josephine.app.table.view import ShownMove, shown_move
from josephine.deals.catalogue import MOST_NODES
from josephine.rules.automatic import is_safe, safe_move
from josephine.rules.game import Step
from josephine.rules.moves import DRAW, FOUNDATION
from josephine.rules.position import Position
from josephine.rules.score import cards_home
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import Budget, solving
from josephine.solver.support import can_advise
from josephine.work import Work, part

# Each round bisects again, looking harder at what the one before left unknown.
_ROUNDS = (3_000, 20_000, MOST_NODES, 500_000)
# In the kernel's effort, so that a slow phone reaches the same answer: about 3 s and 0.6 s.
_BISECTING_EFFORT, _JUDGING_EFFORT = 190_000_000, 38_000_000
_BISECTING_SHARE = _BISECTING_EFFORT / (_BISECTING_EFFORT + _JUDGING_EFFORT)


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


class Bounds(TypedDict):
    """Positions are counted by the steps that lead to them."""

    last: int
    last_winnable: int  # -1 if none is known to be
    first_lost: int  # `last` + 1 if none is known to be


class Review(Bounds):
    turning: Turning | None  # the step between those two, if they are neighbours


def narrowing_down(knowledge: Knowledge, history: History, last: int) -> Work[Bounds]:
    """The last position known winnable and the first known lost, of those up to `last`."""
    budget = Budget(_BISECTING_EFFORT)

    def bounds() -> Work[tuple[int, int]]:
        winnable, lost = yield from knowledge.finding_bounds(history)
        return min(winnable, last), min(lost, last + 1)

    def verdict(index: int, nodes: int) -> Work[Verdict]:
        winnable, lost = yield from bounds()
        settled = 1 - (lost - winnable - 1) / (last + 1)
        done = max(settled / 2, 1 - budget.effort / _BISECTING_EFFORT)
        search = knowledge.finding_verdict(history, index, nodes, budget)
        return (yield from part(search, done, done))

    yield from verdict(last, _ROUNDS[0])
    for nodes in _ROUNDS:
        if (yield from bounds())[0] < 0:
            yield from verdict(0, nodes)
        # An unknown position could be either, so each edge is sought in turn.
        for sought in (Verdict.LOST, Verdict.WINNABLE):
            low, high = yield from bounds()
            while high - low > 1 and not budget.is_spent:
                middle = (low + high) // 2
                is_sought = (yield from verdict(middle, nodes)) is sought
                low, high = (
                    (middle, high) if is_sought == (sought is Verdict.WINNABLE) else (low, middle)
                )
    winnable, lost = yield from bounds()
    return Bounds(last=last, last_winnable=winnable, first_lost=lost)


def reviewing(knowledge: Knowledge, history: History, last: int) -> Work[Review]:
    """The bounds and, where they meet, the step that lost the game."""
    bounds = yield from part(narrowing_down(knowledge, history, last), 0, _BISECTING_SHARE)
    winnable, turning = bounds["last_winnable"], None
    if winnable >= 0 and bounds["first_lost"] == winnable + 1 <= last:
        turning = yield from part(_judging(knowledge, history, winnable), _BISECTING_SHARE, 1)
    return Review(**bounds, turning=turning)


def _judging(knowledge: Knowledge, history: History, index: int) -> Work[Turning | None]:
    position, step = history.positions[index], history.steps[index]
    if not (win := (yield from knowledge.finding_win(history, index, MOST_NODES))):
        return None
    gesture = _gesture(step, position)
    if (yield from _was_lost_automatically(knowledge.kernel, position, step, len(gesture))):
        blame = Blame.AUTOMATIC
    else:
        blame = yield from _blame(knowledge.kernel, position)
    return Turning(
        played=shown_move(position, gesture), better=shown_move(position, win[:1]), blame=blame
    )


def _gesture(step: Step, position: Position) -> Step:
    """The player's own moves of a step: not the safe ones after it, which cannot lose."""
    own = 1
    for index, move in enumerate(step):
        if move != step[0]:
            break
        if move.target == FOUNDATION and not is_safe(position, position.face_up(move.source)[-1]):
            own = index + 1
        position = position.play(move)
    return step[:own]


def _was_lost_automatically(kernel: Kernel, position: Position, step: Step, own: int) -> Work[bool]:
    """Whether the game was winnable after the step's first `own` moves and the safe ones."""
    after = reduce(Position.play, step[:own], position)
    while safe := safe_move(after):
        after = after.play(safe)
    if len(step) == own or cards_home(after) >= cards_home(reduce(Position.play, step, position)):
        return False
    return (yield from _verdict(kernel, after, _JUDGING_EFFORT // 2)) is Verdict.WINNABLE


def _blame(kernel: Kernel, position: Position) -> Work[Blame]:
    if not can_advise(position.variant):
        return Blame.UNCLEAR
    while (move := (yield from advising(kernel, position))) is not None:
        position = position.play(move)
        if move == DRAW:
            break
    return {
        Verdict.WINNABLE: Blame.MISTAKE,
        Verdict.LOST: Blame.BAD_LUCK,
        Verdict.UNKNOWN: Blame.UNCLEAR,
    }[(yield from _verdict(kernel, position, _JUDGING_EFFORT))]


def _verdict(kernel: Kernel, position: Position, effort: int) -> Work[Verdict]:
    # A node costs at least one unit of effort, so only the budget ends the search.
    return (yield from solving(kernel, position, effort, Budget(effort))).verdict
