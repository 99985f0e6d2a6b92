"""The help that reads the stock. The coach works on one question at a time."""

from contextlib import suppress
from typing import Literal, NotRequired, TypeAlias, TypedDict

from josephine.app.coach.combinations import Combination, first_combination
from josephine.app.coach.knowledge import Knowledge
from josephine.app.coach.lines import Line, following_plan
from josephine.app.coach.review import Bounds, Review, narrowing_down, reviewing
from josephine.app.jobs import Job, Jobs
from josephine.app.table.view import ShownMove, shown_move
from josephine.formats.links import solution_text
from josephine.rules.game import Game
from josephine.solver.backends.interface import Backend, Kernel, SolverUnavailableError
from josephine.solver.search.result import Verdict
from josephine.work import Work

Question: TypeAlias = Literal["outlook", "move", "rescue", "review", "solution"]

# About three seconds. In nodes, so that a busy or slow computer reaches the same answers.
_OUTLOOK_NODES = 1_500_000


class Outlook(TypedDict):
    verdict: Verdict
    move: ShownMove | None
    combination: NotRequired[Combination]  # which `move` begins


class Solution(TypedDict):
    verdict: Verdict
    text: str | None


Answer: TypeAlias = Outlook | Solution | Bounds | Review


class Coach:
    def __init__(self, backend: Backend | None, jobs: Jobs) -> None:
        self._backend = backend
        self._jobs = jobs
        self._knowledge: Knowledge | None = None
        self._asked: tuple[Question, Line, int, str] | None = None
        self._job: Job[Answer] | None = None

    def wake(self) -> None:
        """Begin to load the solver. If it cannot load, the first question says why."""
        with suppress(SolverUnavailableError):
            self.kernel()

    def kernel(self) -> Kernel | None:
        """The solver's kernel, or None while it loads. Raises SolverUnavailableError."""
        if self._backend is None:
            raise SolverUnavailableError("this game was started without a solver")
        return self._backend.kernel()

    def ask(
        self,
        kernel: Kernel,
        question: Question,
        game: Game,
        *,
        step: int | None = None,
        auto_moves: str = "safe",
        is_new: bool = True,
    ) -> Job[Answer] | None:
        """The job that answers the question, at that step or the game's own.

        A new question cancels the one before. A cancelled one that is asked again gets None until
        the coach is free, or two tabs would interrupt each other for ever.
        """
        asked = question, Line.of(game), game.cursor if step is None else step, auto_moves
        if self._job and asked == self._asked:
            return self._job
        if self._job and not self._job.is_done:
            if not is_new:
                return None
            self._job.cancel()
        self._knowledge = self._knowledge or Knowledge(kernel)
        self._asked, self._job = asked, self._jobs.start(_answering(self._knowledge, *asked))
        return self._job


def _answering(
    knowledge: Knowledge, question: Question, history: Line, now: int, auto_moves: str
) -> Work[Answer]:
    position = history.positions[now]
    if question == "review":
        return (yield from reviewing(knowledge, history, now, auto_moves))
    if question == "rescue":
        return (yield from narrowing_down(knowledge, history, now))
    if question == "solution" and position.is_won:
        played = (move for step in history.steps[:now] for move in step)
        return Solution(verdict=Verdict.WINNABLE, text=solution_text(history.positions[0], played))
    verdict = yield from knowledge.finding_verdict(history, now, _OUTLOOK_NODES)
    wants_win = question != "outlook" and verdict is Verdict.WINNABLE
    win = (yield from knowledge.finding_win(history, now, _OUTLOOK_NODES)) if wants_win else ()
    if question == "solution":
        return Solution(verdict=verdict, text=solution_text(position, win) if win else None)
    if not win:
        return Outlook(verdict=verdict, move=None)
    line = yield from following_plan(position, win, auto_moves != "off")
    combination = first_combination(line).shown()
    return Outlook(verdict=verdict, move=shown_move(position, win[:1]), combination=combination)
