"""The waste card that can never be played, by the cheap column count of docs/proofs.md."""

from collections import Counter
from typing import TypedDict

from josephine.app.coach.lines import Line
from josephine.rules.cards import RANKS, SUITS, Card
from josephine.rules.position import Position
from josephine.rules.variants import Build
from josephine.work import Work

_MOST_STEPS_READ = 60


class Stuck(TypedDict):
    """After `step` steps, no play can reach and place that waste card, for want of columns."""

    step: int
    card: Card
    under: list[Card]  # the cards on it, lowest first


def finding_stuck(history: Line, first: int, last: int) -> Work[Stuck | None]:
    """The earliest of those positions with a stuck card, if it comes soon."""
    for step in range(first, min(last, first + _MOST_STEPS_READ) + 1):
        waste = history.positions[step].waste
        if (index := stuck_in_waste(history.positions[step])) is not None:
            return Stuck(step=step, card=waste[index], under=list(waste[index + 1 :]))
        yield 0
    return None


def stuck_in_waste(position: Position) -> int | None:
    """The index of the highest waste card that the count proves can never leave, in any play."""
    if position.rules.build is not Build.SAME_SUIT:
        return None
    buried = Counter(
        card
        for index, column in enumerate(position.columns)
        for card in column[: len(column) - position.run_length(index)]
    )
    away = Counter((*position.waste, *position.stock))
    rises = {suit: _fewest_rises(position, suit, away, buried) for suit in SUITS}
    draws = iter(position.stock)

    def bring(card: Card) -> None:
        away[card] -= 1
        rises[card[1]] = _fewest_rises(position, card[1], away, buried)

    def fits_as_it_leaves(card: Card) -> bool:
        away[card] -= 1
        after = _fewest_rises(position, card[1], away, buried)
        away[card] += 1
        return sum(rises.values()) + max(after - rises[card[1]], 0) <= len(position.columns)

    for index in reversed(range(len(position.waste))):
        while not fits_as_it_leaves(position.waste[index]):
            if (drawn := next(draws, None)) is None:
                return index
            bring(drawn)
        bring(position.waste[index])
    return None


def _fewest_rises(position: Position, suit: str, away: Counter[Card], buried: Counter[Card]) -> int:
    """How many columns the suit takes at least, if any of its buried cards may be dug out."""
    decks = level = position.rules.decks
    rises = 0
    for rank in RANKS:
        most = decks - away[rank + suit]
        least = most - buried[rank + suit]
        rises += max(least - level, 0)
        level = min(max(level, least), most)
    return rises
