"""Why a move lost the game, found by setting it beside a win from the position before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, TypedDict

from josephine.formats.mistakes import Mistake
from josephine.rules.cards import Card, rank_of, suit_of
from josephine.rules.moves import DRAW, FOUNDATION, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position


class Harm(StrEnum):
    """What the losing move did with `card`, and what the win does instead."""

    BURIED = "buried"  # drew `other` onto it; every win plays it before drawing
    NEEDED_BELOW = "needed_below"  # sent it up; the win first builds `other` on it
    TOOK_FOUNDATION = "took_foundation"  # sent it up; the win gives that place to its twin
    FILLED_GAP = "filled_gap"  # put it in a gap; the win needs the last gap for `other`
    TOOK_PLACE = "took_place"  # built it on `onto`; the win builds `other` there
    COVERED = "covered"  # built it on `onto`; the win plays `onto` while it is still free


MISTAKES: dict[Harm, Mistake] = {
    Harm.BURIED: "early_draw",
    Harm.NEEDED_BELOW: "early_foundation",
    Harm.TOOK_FOUNDATION: "early_foundation",
    Harm.FILLED_GAP: "filled_gap",
    Harm.TOOK_PLACE: "hasty_build",
    Harm.COVERED: "hasty_build",
}


class Cause(TypedDict):
    harm: Harm
    card: Card
    onto: Card | None
    other: Card | None
    is_unseen: bool  # `other` was still in the stock, or face down


# A card is known by where it lay when the win began.
_Spot: TypeAlias = tuple[str, int]


@dataclass(frozen=True, slots=True)
class _Event:
    """A move of the win."""

    index: int
    move: Move
    spot: _Spot  # of the first card that it lifts
    card: Card
    onto: _Spot | None
    gaps: int  # after it
    is_unseen: bool  # the card was, when the win began


def cause_of(position: Position, move: Move, win: Sequence[Move]) -> tuple[Cause, int] | None:
    """For a move that loses a winnable position. Also the index of the win's move that shows it."""
    events = _events(position, win)
    if move == DRAW:
        # Moves in the columns can as well follow a draw. So a win needs the waste's card first.
        played = next((event for event in events if event.move.source == WASTE), None)
        if played is None or not position.waste:
            return None
        top, drawn = position.waste[-1], position.stock[0]
        cause = Cause(harm=Harm.BURIED, card=top, onto=None, other=drawn, is_unseen=True)
        return cause, played.index
    pile = _cards(position, move.source)
    spot, card = (move.source, len(pile) - move.count), pile[-move.count]
    if move.target == FOUNDATION:
        return _of_going_up(position, spot, card, events)
    if under := _cards(position, move.target):
        return _of_building(position, spot, card, (move.target, len(under) - 1), events)
    if position.columns.count(()) > position.play(move).columns.count(()):
        filling = next((event for event in events if event.gaps == 0), None)
        if filling and filling.card != card:
            return _cause(Harm.FILLED_GAP, card, other=filling), filling.index
    return None


def _of_going_up(
    position: Position, spot: _Spot, card: Card, events: Iterator[_Event]
) -> tuple[Cause, int] | None:
    has_one_place = position.heights(suit_of(card)).count(rank_of(card) - 1) == 1
    for event in events:
        if event.onto == spot:
            return _cause(Harm.NEEDED_BELOW, card, other=event), event.index
        if event.move.target == FOUNDATION and event.spot == spot:
            break
        if event.move.target == FOUNDATION and event.card == card and has_one_place:
            return _cause(Harm.TOOK_FOUNDATION, card), event.index
    return None


def _of_building(
    position: Position, spot: _Spot, card: Card, parent: _Spot, events: Iterator[_Event]
) -> tuple[Cause, int] | None:
    onto = _cards(position, parent[0])[-1]
    for event in events:
        if event.onto == parent:
            if event.spot == spot:
                break
            return _cause(Harm.TOOK_PLACE, card, onto, event), event.index
        # Where runs move, a card on it would only have kept it from going up.
        if event.spot == parent and (
            event.move.target == FOUNDATION or not position.rules.runs_move
        ):
            return _cause(Harm.COVERED, card, onto), event.index
    return None


def _events(position: Position, win: Sequence[Move]) -> Iterator[_Event]:
    columns = position.column_names()
    faces = {name: _cards(position, name) for name in (*columns, WASTE)}
    faces |= {STOCK: position.stock[::-1], FOUNDATION: ()}
    piles = {name: [(name, at) for at in range(len(cards))] for name, cards in faces.items()}
    for index, move in enumerate(win):
        source, target = piles[move.source], piles[move.target]
        spot = source[-move.count]
        onto = target[-1] if target and move.target in columns else None
        target += source[-move.count :]
        del source[-move.count :]
        gaps = sum(not piles[name] for name in columns)
        pile, at = spot
        is_unseen = pile == STOCK or at < len(faces[pile]) - len(position.face_up(pile))
        yield _Event(index, move, spot, faces[pile][at], onto, gaps, is_unseen)


def _cards(position: Position, pile: str) -> tuple[Card, ...]:
    return position.waste if pile == WASTE else position.columns[column_index(pile)]


def _cause(harm: Harm, card: Card, onto: Card | None = None, other: _Event | None = None) -> Cause:
    named, is_unseen = (other.card, other.is_unseen) if other else (None, False)
    return Cause(harm=harm, card=card, onto=onto, other=named, is_unseen=is_unseen)
