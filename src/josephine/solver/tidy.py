"""Takes the pointless moves out of a win, since players will watch it.

The win is rewritten as hops: which card goes onto which. Wherever a card hops twice, one hop is
tried instead, at the earlier time and at the later one, and kept if everything between still plays.
"""

from dataclasses import dataclass
from itertools import starmap
from typing import TypeAlias

from josephine.core.cards import SUITS, Card, make_card, rank_of, suit_of
from josephine.core.moves import FOUNDATION, STOCK, WASTE, Move
from josephine.core.position import Position

# Each card has a number of its own. A place is the card to lie on, or one of these.
_HOME, _WASTE, _GAP, _NOTHING = -1, -2, -3, -4
_Hop: TypeAlias = tuple[int, int]  # a card and its new place


def tidied(start: Position, moves: list[Move]) -> list[Move]:
    table, hops = _Table.of(start), _hops_of(start, moves)
    length = len(hops) + 1
    while len(hops) < length:
        length = len(hops)
        _shorten(table.copy(), hops)
    return _moves_of(start, hops)


def _shorten(table: "_Table", hops: list[_Hop]) -> None:
    cards = [card for card, _ in hops]
    at = 0
    while at < len(hops):
        card, place = hops[at]
        if table.under[card] == place:
            del hops[at], cards[at]
            continue
        if place not in (_HOME, _WASTE):
            again = cards.index(card, at + 1)
            between, last = hops[at + 1 : again], hops[again]
            if table.allows([*between, last]):
                del hops[at], cards[at]
                continue
            if table.allows([last, *between]):
                hops[at] = last
                del hops[again], cards[again]
                continue
        table.hop(card, place)
        at += 1


@dataclass(slots=True)
class _Table:
    """Just enough of the rules to try hops quickly. The core replays the result."""

    start: Position
    faces: list[Card]
    goes_home_on: list[Card | None]
    under: list[int]  # _WASTE for every card in the waste, _NOTHING in the stock
    over: list[int]
    waste: list[int]
    foundation_tops: list[Card | None]
    gaps: int

    @classmethod
    def of(cls, start: Position) -> "_Table":
        faces, piles = _numbered(start)
        under, over = [_NOTHING] * len(faces), [_NOTHING] * len(faces)
        for name in start.column_names():
            for below, card in zip([_GAP, *piles[name]], piles[name], strict=False):
                under[card] = below
                if below != _GAP:
                    over[below] = card
        for card in piles[WASTE]:
            under[card] = _WASTE
        needs = [_top(rank_of(face) - 1, suit_of(face)) for face in faces]
        tops = [_top(height, suit) for suit in SUITS for height in start.heights(suit)]
        return cls(start, faces, needs, under, over, piles[WASTE], tops, start.columns.count(()))

    def copy(self) -> "_Table":
        changing = self.under[:], self.over[:], self.waste[:], self.foundation_tops[:]
        return _Table(self.start, self.faces, self.goes_home_on, *changing, self.gaps)

    def allows(self, hops: list[_Hop]) -> bool:
        return all(starmap(self.copy().hop, hops))

    def hop(self, card: int, place: int) -> bool:
        """False if it is illegal, and the table is then of no further use."""
        under, over = self.under, self.over
        old = under[card]
        if old == place:
            return True
        if place == _WASTE:
            self.waste.append(card)
        elif over[card] != _NOTHING and (place == _HOME or not self._heads_a_run(card)):
            return False
        elif place == _HOME:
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
        return old != _WASTE or self.waste.pop() == card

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
    """Each number's card, and each pile as numbers that end in the next to leave."""
    faces: list[Card] = []
    piles = {}
    named = zip(start.column_names(), start.columns, strict=True)
    for name, cards in (*named, (WASTE, start.waste), (STOCK, start.stock[::-1]), (FOUNDATION, ())):
        piles[name] = list(range(len(faces), len(faces) + len(cards)))
        faces += cards
    return faces, piles


def _hops_of(start: Position, moves: list[Move]) -> list[_Hop]:
    piles, hops = _numbered(start)[1], []
    for move in moves:
        source, target = piles[move.source], piles[move.target]
        place = {FOUNDATION: _HOME, WASTE: _WASTE}.get(move.target, target[-1] if target else _GAP)
        hops.append((source[-move.count], place))
        target += source[-move.count :]
        del source[-move.count :]
    return hops


def _moves_of(start: Position, hops: list[_Hop]) -> list[Move]:
    piles, moves = _numbered(start)[1], []
    pile_of = {card: name for name, cards in piles.items() for card in cards}
    pile_of |= {_HOME: FOUNDATION, _WASTE: WASTE}
    for card, place in hops:
        if place == _GAP:
            pile_of[_GAP] = next(name for name in start.column_names() if not piles[name])
        source, target = pile_of[card], pile_of[place]
        at = piles[source].index(card)
        moved = piles[source][at:]
        del piles[source][at:]
        piles[target] += moved
        pile_of |= dict.fromkeys(moved, target)
        moves.append(Move(source, target, len(moved)))
    return moves
