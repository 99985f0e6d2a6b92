"""Follow each card through a line of play, so that a card can be told from its twin."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from josephine.rules.cards import Card
from josephine.rules.moves import DRAW, FOUNDATION, STOCK, WASTE, Move
from josephine.rules.position import Position


class Piece(NamedTuple):
    """One particular card, known by where it lay when the line began."""

    card: Card
    pile: str
    depth: int  # counted from the pile's covered end


@dataclass(frozen=True, slots=True)
class Event:
    """One move of a line, with the cards that it concerns."""

    move: Move
    lifted: Piece  # the first card of what moves
    left: Piece | None  # the card that this lay on
    onto: Piece | None  # the card that it lands on, in a column

    @property
    def goes_up(self) -> bool:
        return self.move.target == FOUNDATION

    @property
    def is_to_gap(self) -> bool:
        return self.onto is None and self.move.target not in (WASTE, FOUNDATION)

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


def events_of(start: Position, moves: Iterable[Move]) -> list[Event]:
    """Describe each of the moves, which are played in turn from `start`."""
    cards = dict(zip(start.column_names(), start.columns, strict=True))
    cards |= {WASTE: start.waste, STOCK: start.stock[::-1], FOUNDATION: ()}
    piles = {
        name: [Piece(card, name, depth) for depth, card in enumerate(pile)]
        for name, pile in cards.items()
    }
    events = []
    for move in moves:
        source, target = piles[move.source], piles[move.target]
        moving = source[-move.count :]
        del source[-move.count :]
        onto = target[-1] if target and move != DRAW and move.target != FOUNDATION else None
        events.append(Event(move, moving[0], source[-1] if source else None, onto))
        target += moving
    return events


def count_gaps(position: Position) -> int:
    return position.columns.count(())
