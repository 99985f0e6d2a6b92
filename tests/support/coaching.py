"""Ask the coach about games that are not saved."""

from josephine import Game
from josephine.app.coach.coach import Coach
from josephine.app.coach.lines import Line
from josephine.app.coach.review.reviewer import Findings
from josephine.solver.backends.native import NATIVE, wait_for_kernel
from josephine.work import finish


def awake_coach() -> Coach:
    """Return a coach whose solver has loaded, and who has been asked nothing yet."""
    wait_for_kernel()
    coach = Coach(NATIVE)
    finish(coach.waking())
    return coach


def review_of(game: Game) -> Findings:
    return finish(awake_coach().reviewer.reviewing(Line.of(game)))
