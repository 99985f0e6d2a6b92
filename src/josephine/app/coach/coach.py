"""The coach's answers, in the form that the page receives."""

from typing import Literal, TypeAlias, TypedDict

from josephine.app.coach.analyst import Analyst, Job
from josephine.app.coach.knowledge import Knowledge, Line
from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.coach.review import narrow_down, review
from josephine.app.table.view import ShownMove, shown_move
from josephine.formats.links import solution_text
from josephine.rules.cards import Card
from josephine.rules.game import Game
from josephine.rules.position import Position
from josephine.solver.hints.adviser import advise
from josephine.solver.search.result import Verdict

Question: TypeAlias = Literal["outlook", "move", "rescue", "review", "solution"]

# About three seconds. In nodes, so that a busy or slow computer reaches the same answers.
_OUTLOOK_NODES = 1_500_000


class Hint(TypedDict):
    move: ShownMove
    purpose: Purpose
    uncovers: Card | None


class Outlook(TypedDict):
    verdict: Verdict
    move: ShownMove | None


class Solution(TypedDict):
    verdict: Verdict
    text: str | None


def hint_for(position: Position) -> Hint | None:
    """Reads no unseen card."""
    move = advise(position)
    if move is None:
        return None
    purpose, uncovers = purpose_of(position, move)
    return Hint(move=shown_move(position, [move]), purpose=purpose, uncovers=uncovers)


class Coach:
    """The help that knows the stock."""

    def __init__(self) -> None:
        self._analyst = Analyst()
        self._knowledge = Knowledge()  # only the analyst's thread touches it

    def ask(self, question: Question, game: Game, *, is_new: bool = True) -> Job | None:
        line, now, knowledge = Line.of(game), game.cursor, self._knowledge

        def work(job: Job) -> object:
            if question == "review":
                return review(knowledge, line, now, job.cancel, job.report)
            if question == "rescue":
                winnable, lost = narrow_down(knowledge, line, now, job.cancel, job.report)
                return {"last": now, "last_winnable": winnable, "first_lost": lost}
            if question == "solution" and game.position.is_won:
                return _own_solution(line, now)
            verdict = knowledge.verdict(line, now, _OUTLOOK_NODES, job.cancel)
            wants_win = question != "outlook" and verdict is Verdict.WINNABLE
            win = knowledge.win(line, now, _OUTLOOK_NODES, job.cancel) if wants_win else ()
            if question == "solution":
                text = solution_text(game.position, win) if win else None
                return Solution(verdict=verdict, text=text)
            return Outlook(
                verdict=verdict, move=shown_move(game.position, win[:1]) if win else None
            )

        return self._analyst.ask((question, line, now), work, is_new=is_new)


def _own_solution(line: Line, now: int) -> Solution:
    played = (move for step in line.steps[:now] for move in step)
    return Solution(verdict=Verdict.WINNABLE, text=solution_text(line.positions[0], played))
