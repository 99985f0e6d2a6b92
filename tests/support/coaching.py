"""Asks the coach about games that are not saved."""

from collections.abc import Callable
from typing import Any

from josephine import Game
from josephine.app.coach.coach import Coach, Question
from josephine.app.jobs import Jobs
from josephine.solver.backends.native import NATIVE, wait_for_kernel


def answerer() -> Callable[..., Any]:
    """A function that waits for the answer of one coach, which remembers what it has found."""
    jobs = Jobs()
    coach = Coach(NATIVE, jobs)

    def answer(question: Question, game: Game, **options: Any) -> Any:
        job = coach.ask(wait_for_kernel(), question, game, **options)
        assert job
        while jobs.run_slice():
            pass
        return job.result()

    return answer
