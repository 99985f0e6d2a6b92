"""Describe a moment of a review as the page receives it."""

from typing import Literal, TypedDict

from josephine.app.coach.combinations import arrows
from josephine.app.coach.lines import Line, first_gesture
from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.coach.review.reasons import Explanation
from josephine.app.table.view import Arrow, Transfer, trail, visible_piles
from josephine.formats.ideas import Idea
from josephine.rules.cards import Card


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
    frames = []
    for index, (move, step) in enumerate(zip(arrows(line), line.steps, strict=True)):
        position = line.positions[index]
        purpose, uncovers = purpose_of(position, first_gesture(position, step))
        frames.append(
            Frame(
                move=move,
                trail=trail(position, step),
                piles=visible_piles(line.positions[index + 1]),
                purpose=purpose,
                uncovers=uncovers,
            )
        )
    return frames
