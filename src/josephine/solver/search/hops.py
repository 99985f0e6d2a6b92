"""Writes a game as hops, which say which card goes onto which.

A move names piles, so dropping or changing one can change what every later move does. A hop keeps
its meaning, so a win can be edited as hops and then tried again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import TypeAlias

from josephine.rules.cards import SUITS, Card, make_card, rank_of, suit_of
from josephine.rules.moves import FOUNDATION, REDEAL, STOCK, WASTE, Move
from josephine.rules.position import Position

# Each card has a number of its own. A place is the card to lie on, or one of these.
HOME, ON_WASTE, _GAP, _NOTHING = -1, -2, -3, -4
Hop: TypeAlias = tuple[int, int]  # a card and its new place
REDEAL_HOP: Hop = (-1, -5)  # stands for the redeal, which moves no one card


@dataclass(slots=True)
class HopTable:
    """Just enough of the rules to try hops quickly. The rules replay the result."""

    start: Position
    faces: list[Card]
    goes_home_on: list[Card | None]
    under: list[int]  # ON_WASTE for every card in the waste, _NOTHING in the stock
    over: list[int]
    waste: list[int]
    stock: list[int]  # ending in its next card
    foundation_tops: list[Card | None]
    gaps: int

    @classmethod
    def of(cls, start: Position) -> "HopTable":
        faces, piles = _numbered(start)
        under, over = [_NOTHING] * len(faces), [_NOTHING] * len(faces)
        for name in start.column_names():
            for below, card in zip([_GAP, *piles[name]], piles[name], strict=False):
                under[card] = below
                if below != _GAP:
                    over[below] = card
        for card in piles[WASTE]:
            under[card] = ON_WASTE
        needs = [_top(rank_of(face) - 1, suit_of(face)) for face in faces]
        tops = [_top(height, suit) for suit in SUITS for height in start.heights(suit)]
        gaps = start.columns.count(())
        return cls(start, faces, needs, under, over, piles[WASTE], piles[STOCK], tops, gaps)

    def copy(self) -> "HopTable":
        changing = (
            self.under[:],
            self.over[:],
            self.waste[:],
            self.stock[:],
            self.foundation_tops[:],
        )
        return HopTable(self.start, self.faces, self.goes_home_on, *changing, self.gaps)

    def allows(self, hops: list[Hop]) -> bool:
        """Tell whether these hops can all be made in turn, without making them."""
        return all(starmap(self.copy().hop, hops))

    def hop(self, card: int, place: int) -> bool:
        """Make the hop, and tell whether it was legal. If not, the table is of no further use."""
        if card < 0:
            return self._redeal()
        under, over = self.under, self.over
        old = under[card]
        if old == place:
            return True
        if place == ON_WASTE:
            if not self.stock or self.stock.pop() != card:
                return False
            self.waste.append(card)
        elif old == _NOTHING or (
            over[card] != _NOTHING and (place == HOME or not self._heads_a_run(card))
        ):
            return False
        elif place == HOME:
            tops = self.foundation_tops
            if self.goes_home_on[card] not in tops:
                return False
            tops[tops.index(self.goes_home_on[card])] = self.faces[card]
        elif place == _GAP:
            if not self.gaps:
                return False
            self.gaps -= 1
        elif over[place] == _NOTHING and (under[place] >= 0 or under[place] == _GAP):
            over[place] = card
        else:
            return False
        under[card] = place
        if old >= 0:
            over[old] = _NOTHING
        elif old == _GAP:
            self.gaps += 1
        return old != ON_WASTE or self.waste.pop() == card

    def is_made(self, card: int, place: int) -> bool:
        """Tell whether the card is in that place already."""
        return card >= 0 and self.under[card] == place

    def _redeal(self) -> bool:
        if self.stock or not self.waste:
            return False
        self.stock, self.waste = self.waste[::-1], []
        for card in self.stock:
            self.under[card] = _NOTHING
        return True

    def _heads_a_run(self, card: int) -> bool:
        rules = self.start.rules
        while (child := self.over[card]) != _NOTHING:
            if not (rules.runs_move and rules.builds(self.faces[child], self.faces[card])):
                return False
            card = child
        return True


def _top(height: int, suit: str) -> Card | None:
    return make_card(height, suit) if height else None


def _numbered(start: Position) -> tuple[list[Card], dict[str, list[int]]]:
    """Number the cards. Return each number's card, and each pile with its next card last."""
    faces: list[Card] = []
    piles = {}
    named = zip(start.column_names(), start.columns, strict=True)
    for name, cards in (*named, (WASTE, start.waste), (STOCK, start.stock[::-1]), (FOUNDATION, ())):
        piles[name] = list(range(len(faces), len(faces) + len(cards)))
        faces += cards
    return faces, piles


def _carry(piles: dict[str, list[int]], move: Move) -> list[int]:
    if move == REDEAL:
        piles[STOCK], piles[WASTE] = piles[WASTE][::-1], []
        return piles[STOCK]
    cards = piles[move.source][-move.count :]
    del piles[move.source][-move.count :]
    piles[move.target] += cards
    return cards


def hops_of(start: Position, moves: Sequence[Move]) -> list[Hop]:
    piles, hops = _numbered(start)[1], []
    for move in moves:
        target = piles[move.target]
        place = {FOUNDATION: HOME, WASTE: ON_WASTE}.get(move.target, target[-1] if target else _GAP)
        card = _carry(piles, move)[0]
        hops.append(REDEAL_HOP if move == REDEAL else (card, place))
    return hops


def rest_of_win(start: Position, win: Sequence[Move], played: Sequence[Move]) -> list[Move] | None:
    """Return what is left of a win after other moves were played, or None if it no longer plays.

    A win survives its moves being made early, another choice of gap, and cards that went home by
    themselves.
    """
    plan, detour = hops_of(start, win), hops_of(start, played)
    for card, place in detour:
        if place == HOME:
            plan = [hop for hop in plan if hop[0] != card]
        elif next((hop for hop in plan if hop[0] == card), None) == (card, place):
            plan.remove((card, place))
    table = HopTable.of(start)
    hops: list[Hop] = []
    for card, place in (*detour, *plan):
        if not table.is_made(card, place) or len(hops) < len(detour):
            hops.append((card, place))
        if not table.hop(card, place):
            return None
    return moves_of_hops(start, hops[len(detour) :], played)


def moves_of_hops(start: Position, hops: list[Hop], played: Sequence[Move] = ()) -> list[Move]:
    """Return the moves that make these hops, once `played` has been played."""
    piles, moves = _numbered(start)[1], []
    for move in played:
        _carry(piles, move)
    pile_of = {card: name for name, cards in piles.items() for card in cards}
    pile_of |= {HOME: FOUNDATION, ON_WASTE: WASTE}
    for card, place in hops:
        if place == _GAP:
            pile_of[_GAP] = next(name for name in start.column_names() if not piles[name])
        if (card, place) == REDEAL_HOP:
            move = REDEAL
        else:
            source = pile_of[card]
            move = Move(source, pile_of[place], len(piles[source]) - piles[source].index(card))
        moves.append(move)
        pile_of |= dict.fromkeys(_carry(piles, move), move.target)
    return moves
