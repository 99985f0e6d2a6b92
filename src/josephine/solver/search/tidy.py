"""Takes the pointless moves out of a win, since players will watch it.

Wherever a card hops twice, one hop is tried instead, at the earlier time and at the later one, and
kept if everything between still plays. A redeal is dropped if the rest plays without it.
"""

from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.search.hops import (
    HOME,
    ON_WASTE,
    REDEAL_HOP,
    Hop,
    HopTable,
    hops_of,
    moves_of_hops,
)
from josephine.work import Work

_HOPS_A_SLICE = 1000  # that are tried
_MOVES_A_SLICE = 64


def tidying(start: Position, moves: list[Move]) -> Work[list[Move]]:
    """Return the moves without their pointless ones."""
    yield 0
    table, hops = HopTable.of(start), hops_of(start, moves)
    length = len(hops) + 1
    while len(hops) < length:
        length = len(hops)
        yield from _shortening(table.copy(), hops)
        yield 0
    return (yield from _cutting_loops(start, moves_of_hops(start, hops)))


def _cutting_loops(position: Position, moves: list[Move]) -> Work[list[Move]]:
    """Drop moves that come back to an earlier position, as when two twins change places."""
    kept: list[Move] = []
    reached = {position: 0}  # in order, each with the number of kept moves that lead to it
    for done, move in enumerate(moves):
        if done % _MOVES_A_SLICE == 0:
            yield 1
        position = position.play(move)
        kept.append(move)
        del kept[reached.setdefault(position, len(kept)) :]
        while len(reached) > len(kept) + 1:
            reached.popitem()
    return kept


def _shortening(table: HopTable, hops: list[Hop]) -> Work[None]:
    """Go through the hops once, and merge two hops of a card wherever the rest still plays."""
    cards = [card for card, _ in hops]
    at = tried = 0
    while at < len(hops):
        card, place = hops[at]
        if table.is_made(card, place):
            del hops[at], cards[at]
            continue
        if hops[at] == REDEAL_HOP:
            rest = [hop for hop in hops[at + 1 :] if hop[1] != ON_WASTE]
            if table.allows(rest):
                hops[at:] = rest
                return
        elif place not in (HOME, ON_WASTE) and card in cards[at + 1 :]:
            again = cards.index(card, at + 1)
            between, last = hops[at + 1 : again], hops[again]
            if (tried := tried + len(between) + 20) > _HOPS_A_SLICE:
                tried = 0
                yield at / len(hops)
            if table.allows([*between, last]):
                del hops[at], cards[at]
                continue
            if table.allows([last, *between]):
                hops[at] = last
                del hops[again], cards[again]
                continue
        table.hop(card, place)
        at += 1
