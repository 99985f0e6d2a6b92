"""Say what a played move stood in the way of, by setting it beside a better line."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from josephine.app.coach.events import Event, Piece, events_of
from josephine.app.coach.lines import Line
from josephine.rules.game import Step
from josephine.rules.moves import DRAW, WASTE


class Harm(StrEnum):
    """What the played move did with a card, and what the better line does with some other."""

    BURIED = "buried"  # a draw covered it, and the better line plays it from the waste
    FILLED_GAP = "filled_gap"  # it took an empty column
    COVERED = "covered"  # it was put on the other, which the better line plays or leaves free
    TOOK_PLACE = "took_place"  # it was put where the better line puts the other
    SENT_UP = "sent_up"  # it went up, and the better line builds the other on it, or leaves it
    TOOK_FOUNDATION = "took_foundation"  # it went up where the better line sends its twin


@dataclass(frozen=True, slots=True)
class Clash:
    """How a played move and a better line from the same position get in each other's way."""

    harm: Harm
    card: Piece
    other: Piece | None
    # The step of the line that the played move makes impossible, and that step's move. There is
    # none if the line is better merely for leaving the played move unmade.
    step: int | None = None
    event: Event | None = None


def clash_between(played: Step, line: Line) -> Clash | None:
    """Compare a gesture with a line. Return None if the gesture stops nothing that the line does.

    That is so when the line makes the same move a little later, or when the gesture is a draw
    and the line leaves the waste's card where it is.
    """
    own = events_of(line.start, played)
    if played[0] == DRAW:
        return _of_draw(line)
    # A carried run is known by its first card, which is the deepest of those that move.
    head = min(own, key=lambda event: event.lifted.depth).lifted
    made = next(event for event in own if event.lifted == head)
    for step, event in _by_step(line):
        if event.lifted == head and (event.onto, event.goes_up) == (made.onto, made.goes_up):
            return None
        if found := _harm_to(made, event):
            return Clash(found[0], head, found[1], step, event)
    harm = Harm.SENT_UP if made.goes_up else Harm.COVERED if made.onto else Harm.FILLED_GAP
    return Clash(harm, head, made.onto)


def _of_draw(line: Line) -> Clash | None:
    for step, event in _by_step(line):
        if event.move == DRAW:
            break
        if event.move.source == WASTE:
            return Clash(Harm.BURIED, event.lifted, None, step, event)
    return None


def _harm_to(made: Event, event: Event) -> tuple[Harm, Piece | None] | None:
    """Tell how the move that was made prevents one move of the better line, if it does."""
    is_same_card = event.lifted == made.lifted
    if made.goes_up:
        if event.goes_up and event.lifted.card == made.lifted.card:
            return Harm.TOOK_FOUNDATION, event.lifted
        if event.onto == made.lifted:
            return Harm.SENT_UP, event.lifted
    elif made.onto is None:
        if event.is_to_gap or is_same_card:
            return Harm.FILLED_GAP, None if is_same_card else event.lifted
    elif event.onto == made.onto:
        return Harm.TOOK_PLACE, event.lifted
    elif event.lifted == made.onto or is_same_card:
        return Harm.COVERED, made.onto
    return None


def _by_step(line: Line) -> Sequence[tuple[int, Event]]:
    steps = (index for index, step in enumerate(line.steps) for _ in step)
    return list(zip(steps, events_of(line.start, line.moves), strict=True))
