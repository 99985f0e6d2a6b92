"""An immutable position: where every card lies, and what may be played."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from josephine.rules.cards import DECK, KING, SUITS, Card, rank_of, suit_of
from josephine.rules.errors import IllegalMoveError
from josephine.rules.legality import refusal
from josephine.rules.moves import (
    FOUNDATION,
    REDEAL,
    STOCK,
    WASTE,
    Move,
    column_index,
    column_name,
)
from josephine.rules.piles import Piles
from josephine.rules.variants import VARIANTS

# Searches list the moves of many positions, and checking each new Move is much of their cost.
_move = cache(Move)


@cache
def _ends_that_take(variant: str, card: Card) -> frozenset[tuple[Card, ...]]:
    """Return each end of a column that takes the card, as `column[-1:]`: empty, or one card."""
    return frozenset([(), *((onto,) for onto in DECK if VARIANTS[variant].builds(card, onto))])


@dataclass(frozen=True, slots=True)
class Position(Piles):
    """Get one from `deal`, `from_dict` or `from_text`: they check it, the constructor does not."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Position":
        from josephine.formats.position_json import read_json

        return read_json(data, cls)

    def to_dict(self) -> dict[str, Any]:
        from josephine.formats.position_json import write_json

        return write_json(self)

    @classmethod
    def from_text(cls, text: str | bytes, variant: str | None = None) -> "Position":
        """Read a layout as people type or save it, or JSON. `variant` serves if it names none."""
        from josephine.formats.layout.reader import read_layout

        return cls.from_dict(read_layout(text, variant).position)

    def to_text(self) -> str:
        from josephine.formats.position_text import write_text

        return write_text(self)

    @property
    def is_won(self) -> bool:
        return all(heights[-1] == KING for heights in self.foundations)

    def legal_moves(self) -> list[Move]:
        """List every legal move, pointless ones included."""
        moves = [turn] if (turn := self.stock_move) else []
        ends = [(column_name(index), column[-1:]) for index, column in enumerate(self.columns)]
        for source, card, count in self._playable():
            if count == 1 and self.fits_foundation(card):
                moves.append(_move(source, FOUNDATION, 1))
            takers = _ends_that_take(self.variant, card)
            moves += [_move(source, target, count) for target, end in ends if end in takers]
        return moves

    def moves_to_columns(self, source: str, count: int) -> list[Move]:
        """List these cards' moves to the columns that take them. Their lifting is not checked."""
        takers = _ends_that_take(self.variant, self.face_up(source)[-count])
        return [
            _move(source, column_name(index), count)
            for index, column in enumerate(self.columns)
            if column[-1:] in takers
        ]

    def play(self, move: Move | str) -> "Position":
        """Return the position after the move, or raise IllegalMoveError with the reason."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        reason = refusal(self, move)
        if reason is not None:
            raise IllegalMoveError(reason)
        return self._after(move)

    def _playable(self) -> Iterator[tuple[str, Card, int]]:
        """Yield each card that may be picked up, with its pile and how many cards that lifts."""
        if self.waste:
            yield WASTE, self.waste[-1], 1
        for index, column in enumerate(self.columns):
            longest = self.run_length(index) if self.rules.runs_move else min(len(column), 1)
            for count in range(1, longest + 1):
                yield column_name(index), column[-count], count

    def _after(self, move: Move) -> "Position":
        if move.target == REDEAL.target:
            return replace(self, stock=self.waste, waste=(), redeals=self.redeals - 1)
        stock, waste, hidden, foundations = self.stock, self.waste, self.hidden, self.foundations
        columns = list(self.columns)

        if move.source == STOCK:
            cards, stock = stock[:1], stock[1:]
        elif move.source == WASTE:
            cards, waste = waste[-1:], waste[:-1]
        else:
            index = column_index(move.source)
            cards, columns[index] = columns[index][-move.count :], columns[index][: -move.count]
            if hidden[index] and hidden[index] == len(columns[index]):
                hidden = (*hidden[:index], hidden[index] - 1, *hidden[index + 1 :])

        if move.target == WASTE:
            waste += cards
        elif move.target == FOUNDATION:
            suit = SUITS.index(suit_of(cards[0]))
            heights = list(foundations[suit])
            # Raising the first that fits keeps them sorted, and each in its place on the table.
            heights[heights.index(rank_of(cards[0]) - 1)] += 1
            foundations = (*foundations[:suit], tuple(heights), *foundations[suit + 1 :])
        else:
            columns[column_index(move.target)] += cards

        return Position(
            self.variant, tuple(columns), stock, waste, foundations, hidden, self.redeals
        )
