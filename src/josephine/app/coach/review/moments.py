"""Describe a moment of a review as the page receives it."""

from typing import Literal, TypedDict

from josephine.app.coach.combinations import arrows
from josephine.app.coach.lines import Line, first_gesture
from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.coach.review.reasons import Explanation
from josephine.app.table.view import Arrow, Transfer, arrow_for, trail, visible_piles
from josephine.formats.ideas import Idea
from josephine.rules.cards import Card
from josephine.rules.moves import FOUNDATION, WASTE, column_index


class Frame(TypedDict):
    """One step of a line that is played out, and the table after it."""

    move: Arrow
    trail: list[Transfer]
    piles: dict[str, list[Card | None]]
    purpose: Purpose
    uncovers: Card | None


class Moment(TypedDict):
    """A step at which the chances turned.

    A won game's mistake is an "escape". In a "find", `better` is what the player did,
    `chance_played` is the chance before that, and nothing was lost.
    """

    kind: Literal["mistake", "luck", "escape", "find"]
    step: int  # from 1
    cost: float
    chance_played: float
    chance_better: float
    idea: Idea
    played: Arrow
    better: list[Frame]
    reason: Explanation
    hint: Arrow | None  # the hint there, if it is another move and about as good


def frames_of(line: Line) -> list[Frame]:
    """Make a frame of each step. A run that follows its last card up shares one frame."""
    frames, first, moves = [], 0, arrows(line)
    while first < len(line.steps):
        position, count = line.positions[first], _run_going_up(line, first)
        shown = line.between(first, first + count)
        purpose, uncovers = purpose_of(position, first_gesture(position, shown.steps[0]))
        frames.append(
            Frame(
                move=arrow_for(position, shown.moves[:count]) if count > 1 else moves[first],
                trail=trail(position, shown.moves),
                piles=visible_piles(shown.end),
                purpose=purpose if count == 1 else Purpose.GOES_UP,
                uncovers=uncovers if count == 1 else None,
            )
        )
        first += count
    return frames


def _run_going_up(line: Line, first: int) -> int:
    """Count the steps from `first` that send up the rest of a run, as one gesture could."""
    move, count = line.steps[first][0], 1
    if (
        move.target != FOUNDATION
        or move.source == WASTE
        or line.steps[first - 1 : first] != ((move,),)
    ):
        return count
    longest = min(
        line.positions[first].run_length(column_index(move.source)), len(line.steps) - first
    )
    while (
        count < longest
        and line.steps[first + count - 1] == (move,) == line.steps[first + count][:1]
    ):
        count += 1
    return count
