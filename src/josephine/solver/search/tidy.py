"""Takes the pointless moves out of a win, since players will watch it.

Wherever a card hops twice, one hop is tried instead, at the earlier time and at the later one, and
kept if everything between still plays.
"""

from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.search.hops import HOME, ON_WASTE, Hop, HopTable, hops_of, moves_of_hops


def tidied(start: Position, moves: list[Move]) -> list[Move]:
    table, hops = HopTable.of(start), hops_of(start, moves)
    length = len(hops) + 1
    while len(hops) < length:
        length = len(hops)
        _shorten(table.copy(), hops)
    return moves_of_hops(start, hops)


def _shorten(table: HopTable, hops: list[Hop]) -> None:
    cards = [card for card, _ in hops]
    at = 0
    while at < len(hops):
        card, place = hops[at]
        if table.under[card] == place:
            del hops[at], cards[at]
            continue
        if place not in (HOME, ON_WASTE) and card in cards[at + 1 :]:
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
