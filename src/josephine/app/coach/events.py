"""Follow each card through a line of play, so that a card can be told from its twin."""

from dataclasses import dataclass
from typing import NamedTuple

from josephine.app.coach.lines import Line, as_one_move, first_gesture
from josephine.rules.cards import Card
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, STOCK, WASTE, Move
from josephine.rules.position import Position


class Piece(NamedTuple):
    """One particular card, known by where it lay when the line began."""

    card: Card
    pile: str
    depth: int  # counted from the pile's covered end


@dataclass(frozen=True, slots=True)
class Event:
    """One move of a line, with the cards that it concerns. A carried run makes one move."""

    step: int  # of the line, from 0
    move: Move
    lifted: Piece  # the first card of what moves; in a redeal, the waste's top card
    left: Piece | None  # the card that this lay on
    onto: Piece | None  # the card that it lands on, in a column

    @property
    def goes_up(self) -> bool:
        return self.move.target == FOUNDATION

    @property
    def is_to_gap(self) -> bool:
        return self.onto is None and self.move.target not in (STOCK, WASTE, FOUNDATION)

    @property
    def clears_source(self) -> bool:
        return self.left is None and self.move.source not in (WASTE, STOCK)

    @property
    def takes_gap(self) -> bool:
        """Tell whether the move leaves one empty column fewer."""
        return self.is_to_gap and not self.clears_source

    @property
    def makes_gap(self) -> bool:
        """Tell whether the move leaves one empty column more."""
        return self.clears_source and not self.is_to_gap


def events_of(line: Line) -> list[Event]:
    """Describe each move of a line, the automatic ones included."""
    start = line.start
    cards = dict(zip(start.column_names(), start.columns, strict=True))
    cards |= {WASTE: start.waste, STOCK: start.stock[::-1], FOUNDATION: ()}
    piles = {
        name: [Piece(card, name, depth) for depth, card in enumerate(pile)]
        for name, pile in cards.items()
    }
    events = []
    for index, (position, step) in enumerate(zip(line.positions, line.steps, strict=False)):
        gesture = first_gesture(position, step)
        for move in (as_one_move(position, gesture), *step[len(gesture) :]):
            if move == REDEAL:
                piles[STOCK], piles[WASTE] = piles[WASTE][::-1], []
                events.append(Event(index, move, piles[STOCK][0], None, None))
                continue
            source, target = piles[move.source], piles[move.target]
            moving = source[-move.count :]
            del source[-move.count :]
            onto = target[-1] if target and move != DRAW and move.target != FOUNDATION else None
            events.append(Event(index, move, moving[0], source[-1] if source else None, onto))
            target += moving
    return events


def regaining_gap(events: list[Event]) -> Event | None:
    """Return the first move that empties a column after an earlier one has filled a column."""
    first = next((index for index, event in enumerate(events) if event.takes_gap), len(events))
    return next((event for event in events[first:] if event.makes_gap), None)


def count_gaps(position: Position) -> int:
    return position.columns.count(())
