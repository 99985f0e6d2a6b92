"""What the player may see of a position, in a form that a page can show without any rules.

Cards have no ids, and an unseen card is None. Each foundation is a pile of its own here,
named like "fH0".
"""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from josephine.app.table.gestures import drops, tap_target
from josephine.rules.cards import SUITS, Card, foundation_cards, rank_of, suit_of
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position


class Transfer(TypedDict):
    """Cards for the page to fly between two piles. `shown` is any card that then turns up."""

    source: str
    target: str
    count: int
    shown: Card | None


class Grip(TypedDict):
    """The last `count` cards of a pile: what each legal drop does, and where a tap sends them."""

    source: str
    count: int
    drops: dict[str, list[Transfer]]
    tap: str | None


class Arrow(TypedDict):
    """A gesture to point out. `cards` is what it lifts, and `onto` what they land on.

    `leaves` and `lands` are their places in the two piles, counted from the covered end. The
    redeal goes from the stock to the stock, and lifts nothing.
    """

    source: str
    target: str
    cards: list[Card | None]
    onto: Card | None
    leaves: int
    lands: int


def arrow_for(position: Position, gesture: Sequence[Move]) -> Arrow:
    """Describe a gesture: one move, a whole carried run, or a column's cards going up in turn."""
    move, count = gesture[0], sum(move.count for move in gesture)
    if move == REDEAL:
        return Arrow(source=STOCK, target=STOCK, cards=[], onto=None, leaves=0, lands=0)
    piles = visible_piles(position)
    ends = () if move.target in (WASTE, FOUNDATION) else position.face_up(move.target)
    target = _landing_pile(position, move)
    return Arrow(
        source=move.source,
        target=target,
        cards=piles[move.source][-count:],
        onto=ends[-1] if ends else None,
        leaves=len(piles[move.source]) - count,
        lands=0 if move.target == FOUNDATION else len(piles[target]),
    )


def visible_piles(position: Position) -> dict[str, list[Card | None]]:
    """Return every pile by its name, with its most covered card first."""
    piles: dict[str, list[Card | None]] = {
        STOCK: [None] * len(position.stock),
        WASTE: [*position.waste],
    }
    for name, hidden in zip(position.column_names(), position.hidden, strict=True):
        piles[name] = [*[None] * hidden, *position.face_up(name)]
    for suit in SUITS:
        for place, height in enumerate(position.heights(suit)):
            piles[_foundation_name(suit, place)] = [*foundation_cards(suit, height)]
    return piles


def grips(position: Position) -> list[Grip]:
    """List every card and run that has somewhere to go."""
    liftable = [(WASTE, 1)] if position.waste else []
    for index, name in enumerate(position.column_names()):
        liftable += [(name, count) for count in range(1, position.run_length(index) + 1)]
    return [
        Grip(
            source=source,
            count=count,
            drops={target: foreseen(position, moves) for target, moves in landings.items()},
            tap=tap_target(position, source, count, landings),
        )
        for source, count in liftable
        if (landings := drops(position, source, count))
    ]


def trail(position: Position, played: Iterable[Move]) -> list[Transfer]:
    """Describe moves that were played from the position, with the cards that they turned up."""
    transfers = []
    for move in played:
        after = position.play(move)
        transfers.append(
            Transfer(
                source=WASTE if move == REDEAL else move.source,
                target=_landing_pile(position, move),
                count=len(position.waste) if move == REDEAL else move.count,
                shown=_turned_up(position, move, after),
            )
        )
        position = after
    return transfers


def foreseen(position: Position, moves: Sequence[Move]) -> list[Transfer]:
    """Describe moves that are not played yet, without the cards that they would turn up."""
    if len(moves) == 1:  # nearly always, and it saves playing the move
        move, target = moves[0], _landing_pile(position, moves[0])
        return [Transfer(source=move.source, target=target, count=move.count, shown=None)]
    return [{**transfer, "shown": None} for transfer in trail(position, moves)]


def _turned_up(before: Position, move: Move, after: Position) -> Card | None:
    if move == DRAW:
        return after.waste[-1]
    if after.hidden != before.hidden:
        return after.columns[column_index(move.source)][-1]
    return None


def _landing_pile(position: Position, move: Move) -> str:
    if move.target != FOUNDATION:
        return move.target
    card = position.face_up(move.source)[-1]
    suit = suit_of(card)
    return _foundation_name(suit, position.heights(suit).index(rank_of(card) - 1))


def _foundation_name(suit: str, place: int) -> str:
    return f"{FOUNDATION}{suit}{place}"
