"""Answer the questions that read the stock, one at a time, and remember what they found out."""

import time
from contextlib import suppress
from typing import NotRequired, TypedDict, TypeVar

from josephine.app.coach.combinations import Combination, first_combination, shown_combination
from josephine.app.coach.knowledge import Knowledge
from josephine.app.coach.last_chance import Bounds, narrowing_down
from josephine.app.coach.lines import Line, as_one_move, first_gesture, following_plan
from josephine.app.coach.review.reviewer import Reviewer
from josephine.app.table.view import Arrow, arrow_for
from josephine.formats.links import solution_text
from josephine.solver.backends.interface import Backend, Kernel, SolverUnavailableError
from josephine.solver.search.result import Verdict
from josephine.work import Work

_T = TypeVar("_T")

# Limits are not times, so that a busy or slow computer reaches the same answers.
_VERDICT_NODES = 1_500_000  # about 3 s
_WARNING_NODES = 300_000  # about 0.6 s, since every move is checked
_WAY_BACK_EFFORT = 90_000_000  # about 1.8 s
_NAP = 0.005  # seconds


class WinningMove(TypedDict):
    verdict: Verdict
    move: Arrow | None
    combination: NotRequired[Combination]  # which `move` begins


class Solution(TypedDict):
    verdict: Verdict
    text: str | None


class Coach:
    """Holds the solver. `waking` must finish before any question is asked."""

    reviewer: Reviewer
    _knowledge: Knowledge

    def __init__(self, backend: Backend | None) -> None:
        self.is_preparing = False
        self._backend = backend
        self._kernel: Kernel | None = None
        self._is_busy = False

    def wake(self) -> None:
        """Begin to load the solver. If it cannot load, the first question says why."""
        with suppress(SolverUnavailableError):
            self._kernel_if_loaded()

    def waking(self) -> Work[Kernel]:
        """Wait until the solver has loaded. Raises SolverUnavailableError if it cannot."""
        while (kernel := self._kernel_if_loaded()) is None:
            yield 0
            # The solver compiles on another thread, which a busy wait here would slow down.
            time.sleep(_NAP)
        return kernel

    def taking_turn(self, question: Work[_T]) -> Work[_T]:
        """Work on a question once the one before is answered, as both may not fit in memory."""
        while self._is_busy:
            yield 0
        self._is_busy = True
        try:
            return (yield from question)
        finally:
            self._is_busy = False

    def finding_way_back(self, history: Line, now: int) -> Work[Bounds]:
        return narrowing_down(self._knowledge, history, now, _WAY_BACK_EFFORT)

    def finding_warning(self, history: Line, now: int) -> Work[Bounds | None]:
        """Find the way back if that position is proved lost. Otherwise return None."""
        verdict = yield from self._knowledge.finding_verdict(history, now, _WARNING_NODES)
        return (yield from self.finding_way_back(history, now)) if verdict is Verdict.LOST else None

    def finding_winning_move(self, history: Line, now: int, auto: bool) -> Work[WinningMove]:
        position = history.positions[now]
        verdict, win = yield from self._knowledge.deciding(history, now, _VERDICT_NODES)
        if not win:
            return WinningMove(verdict=verdict, move=None)
        line = first_combination((yield from following_plan(position, win, auto)))
        move = arrow_for(position, [as_one_move(position, first_gesture(position, win))])
        return WinningMove(verdict=verdict, move=move, combination=shown_combination(line))

    def finding_solution(self, history: Line, now: int) -> Work[Solution]:
        """Write out a win from that position or, if the game is won there, the player's own."""
        position = history.positions[now]
        if position.is_won:
            text = solution_text(history.start, history.between(0, now).moves)
            return Solution(verdict=Verdict.WINNABLE, text=text)
        verdict, win = yield from self._knowledge.deciding(history, now, _VERDICT_NODES)
        return Solution(verdict=verdict, text=solution_text(position, win) if win else None)

    def _kernel_if_loaded(self) -> Kernel | None:
        if self._backend is None:
            raise SolverUnavailableError("this game was started without a solver")
        self.is_preparing = False
        if self._kernel is None and (kernel := self._backend.kernel()):
            self._kernel, self._knowledge = kernel, Knowledge(kernel)
            self.reviewer = Reviewer(self._knowledge)
        self.is_preparing = self._kernel is None
        return self._kernel
