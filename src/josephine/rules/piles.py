"""The data of a position, and plain questions about it."""

from dataclasses import dataclass

from josephine.rules.cards import SUITS, Card, rank_of, suit_of
from josephine.rules.moves import DRAW, REDEAL, WASTE, Move, column_index, column_name
from josephine.rules.variants import VARIANTS, Variant


@dataclass(frozen=True, slots=True)
class Piles:
    """Columns and the waste end in their playable card; the stock starts with the next draw."""

    variant: str
    columns: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...]
    foundations: tuple[tuple[int, ...], ...]  # for each of SUITS, its heights, highest first
    hidden: tuple[int, ...]  # for each column, its face-down cards
    redeals: int = 0  # that are left

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def can_redeal(self) -> bool:
        return self.redeals > 0 and not self.stock and bool(self.waste)

    @property
    def stock_move(self) -> Move | None:
        """Return what a tap on the stock plays: a draw, the redeal, or nothing."""
        return DRAW if self.stock else REDEAL if self.can_redeal else None

    @property
    def is_stock_seen(self) -> bool:
        """Tell whether the player knows the stock's order, having seen it as the waste."""
        return self.redeals < self.rules.redeals

    @property
    def unseen_stock(self) -> tuple[Card, ...]:
        return () if self.is_stock_seen else self.stock

    def column_names(self) -> list[str]:
        return [column_name(index) for index in range(len(self.columns))]

    def face_up(self, pile: str) -> tuple[Card, ...]:
        """Return the visible cards of the waste or of a column."""
        if pile == WASTE:
            return self.waste
        index = column_index(pile)
        return self.columns[index][self.hidden[index] :]

    def heights(self, suit: str) -> tuple[int, ...]:
        return self.foundations[SUITS.index(suit)]

    def fits_foundation(self, card: Card) -> bool:
        return rank_of(card) - 1 in self.heights(suit_of(card))

    def run_length(self, index: int) -> int:
        """Count the face-up cards at the end of a column that are built one on another."""
        cards = self.columns[index][self.hidden[index] :]
        length = min(len(cards), 1)
        while length < len(cards) and self.rules.builds(cards[-length], cards[-length - 1]):
            length += 1
        return length
