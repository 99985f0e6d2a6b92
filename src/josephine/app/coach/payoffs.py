"""Say what a line of play visibly gains.

A line that draws nothing names no card that was unseen when it began, so hints can use this too.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, TypedDict

from josephine.app.coach.events import Event, Piece, count_gaps, events_of, regaining_gap
from josephine.app.coach.lines import Line
from josephine.rules.cards import Card
from josephine.rules.moves import STOCK, WASTE, column_index
from josephine.rules.position import Position
from josephine.rules.score import cards_home

_MOST_NAMED = 3  # cards that one sentence can list


class Gain(StrEnum):
    WINS = "wins"
    EMPTIES_COLUMN = "empties_column"  # `column`, and more are empty than before
    RETURNS_COLUMN = "returns_column"  # it takes an empty column, and then empties `column`
    FREES_CARDS = "frees_cards"  # `cards` lay under others in the columns, and are played
    CLEARS_WASTE = "clears_waste"  # `cards` are played from it, `count` in all
    SENDS_UP = "sends_up"  # `count` cards
    TURNS_CARD = "turns_card"  # in `column`
    UNCOVERS = "uncovers"  # the one of `cards` lay under another, and now ends `column`
    JOINS = "joins"  # the first of `cards` is built on the second
    # A review finds these two by setting the line beside the move that was played.
    KEEPS_COLUMN = "keeps_column"  # `column` stays empty
    KEEPS_CARD = "keeps_card"  # the one of `cards` stays free at the end of `column`


class Payoff(TypedDict):
    gain: Gain
    cards: list[Card]
    column: int | None  # from 1
    count: int | None


class Weighed(NamedTuple):
    """A payoff with a rough worth, which decides what is told first."""

    worth: float
    payoff: Payoff


def payoff(gain: Gain, *cards: Card, column: str | None = None, count: int | None = None) -> Payoff:
    return Payoff(gain=gain, cards=list(cards), column=int(column) if column else None, count=count)


def payoffs_of(line: Line) -> list[Weighed]:
    """List all that the line gains, the most valuable first."""
    events = events_of(line)
    found = [*_of_columns(line, events), *_of_cards(line, events)]
    return sorted(found, key=lambda each: -each.worth)


def payoffs_beyond(line: Line, other: Line) -> list[Weighed]:
    """List what the line gains and the other line does not, the most valuable first."""
    made = [each.payoff for each in payoffs_of(other)]
    return [each for each in payoffs_of(line) if not any(_covers(it, each.payoff) for it in made)]


def _covers(one: Payoff, other: Payoff) -> bool:
    return (
        one["gain"] is other["gain"]
        and set(one["cards"]) >= set(other["cards"])
        and (one["count"] or 0) >= (other["count"] or 0)
    )


def _of_columns(line: Line, events: list[Event]) -> Iterator[Weighed]:
    start, end = line.start, line.end
    new_gaps = count_gaps(end) - count_gaps(start)
    if new_gaps > 0:
        cleared = (event.move.source for event in events if event.clears_source)
        name = next(name for name in cleared if start.face_up(name) and not end.face_up(name))
        yield Weighed(20 * new_gaps, payoff(Gain.EMPTIES_COLUMN, column=name))
    elif count_gaps(start) and (regaining := regaining_gap(events)):
        yield Weighed(6, payoff(Gain.RETURNS_COLUMN, column=regaining.move.source))
    for name, before, after in zip(start.column_names(), start.hidden, end.hidden, strict=True):
        if after < before:
            yield Weighed(3, payoff(Gain.TURNS_CARD, column=name))


def _of_cards(line: Line, events: list[Event]) -> Iterator[Weighed]:
    start, end = line.start, line.end
    if end.is_won:
        yield Weighed(1000, payoff(Gain.WINS))
    if taken := [event.lifted.card for event in events if event.move.source == WASTE]:
        yield Weighed(2 * len(taken), payoff(Gain.CLEARS_WASTE, *taken, count=len(taken)))
    if sent := cards_home(end) - cards_home(start):
        yield Weighed(1.4 * sent, payoff(Gain.SENDS_UP, count=sent))
    dug = _dug_out(start, events)
    lifted = {event.lifted for event in events}
    if freed := [piece.card for piece in dug if piece in lifted]:
        yield Weighed(3.5 + len(freed), payoff(Gain.FREES_CARDS, *freed[:_MOST_NAMED]))
    for piece in dug:
        if piece not in lifted and end.columns[column_index(piece.pile)][piece.depth :] == (
            piece.card,
        ):
            yield Weighed(1, payoff(Gain.UNCOVERS, piece.card, column=piece.pile))
    last = events[-1]
    if last.onto and _was_seen(start, last.onto) and _was_seen(start, last.lifted):
        yield Weighed(0.5, payoff(Gain.JOINS, last.lifted.card, last.onto.card))


def _dug_out(start: Position, events: list[Event]) -> list[Piece]:
    """List the face-up cards of the columns from which the line lifts the card that lay on them.

    A run that simply goes up, card by card, frees nothing that was not free already.
    """
    dug: list[Piece] = []
    for event in events:
        piece = event.left
        if piece is None or piece in dug or piece.pile == WASTE or not _was_seen(start, piece):
            continue
        lay_on_it = event.lifted[1:] == (piece.pile, piece.depth + 1)
        if lay_on_it and not (event.goes_up and start.rules.builds(event.lifted.card, piece.card)):
            dug.append(piece)
    return dug


def _was_seen(start: Position, piece: Piece) -> bool:
    if piece.pile in (STOCK, WASTE):
        return piece.pile == WASTE
    return piece.depth >= start.hidden[column_index(piece.pile)]
