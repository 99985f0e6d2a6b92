"""Say what a played move stood in the way of, by setting it beside a better line."""

from dataclasses import dataclass
from enum import StrEnum

from josephine.app.coach.events import Event, Piece, events_of
from josephine.app.coach.lines import Line
from josephine.rules.game import Step
from josephine.rules.moves import WASTE
from josephine.rules.variants import Variant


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
    # The move of the line that the played one makes impossible. There is none if the line is
    # better merely for leaving the played move unmade.
    event: Event | None = None


def clash_between(played: Step, line: Line) -> Clash | None:
    """Compare a gesture with a line. Return None if the gesture stops nothing that the line does.

    That is so when the line makes the same move a little later, or when the gesture is a draw
    and the line leaves the waste's card where it is.
    """
    if played[0].turns_stock:
        return _of_draw(line)
    made = events_of(Line((line.start,), (played,)))[0]
    events = [event for event in events_of(line) if not event.move.turns_stock]

    def repeats(event: Event) -> bool:
        return (event.lifted, event.onto, event.goes_up) == (made.lifted, made.onto, made.goes_up)

    for event in events:
        if repeats(event):
            return None
        if found := _harm_to(made, event, line.start.rules):
            # A card that only goes the long way round covers its base all the same.
            is_detour = event.lifted == made.lifted and made.onto and any(map(repeats, events))
            return None if is_detour else Clash(found[0], made.lifted, found[1], event)
    harm = Harm.SENT_UP if made.goes_up else Harm.COVERED if made.onto else Harm.FILLED_GAP
    return Clash(harm, made.lifted, made.onto)


def _of_draw(line: Line) -> Clash | None:
    for event in events_of(line):
        if event.move.turns_stock:
            break
        if event.move.source == WASTE:
            return Clash(Harm.BURIED, event.lifted, None, event)
    return None


def _harm_to(made: Event, event: Event, rules: Variant) -> tuple[Harm, Piece | None] | None:
    """Tell how the move that was made prevents one move of the better line, if it does."""
    is_same_card = event.lifted == made.lifted
    if made.goes_up:
        if event.goes_up and event.lifted.card == made.lifted.card:
            return Harm.TOOK_FOUNDATION, event.lifted
        if event.onto == made.lifted:
            return Harm.SENT_UP, event.lifted
    elif made.onto is None:
        if event.is_to_gap and not is_same_card:
            return Harm.FILLED_GAP, event.lifted
        is_carried = event.move.count > 1 and not rules.runs_move
        if is_same_card or is_carried:
            return Harm.FILLED_GAP, None
    elif event.onto == made.onto:
        return Harm.TOOK_PLACE, event.lifted
    elif event.lifted == made.onto or is_same_card:
        return Harm.COVERED, made.onto
    return None
