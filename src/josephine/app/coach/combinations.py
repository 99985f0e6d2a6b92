"""Combinations: a few moves that depend on each other, and what they gain.

Nothing here names or reads a card that was unseen when the line began.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypedDict

from josephine.app.coach.lines import Line
from josephine.app.table.view import ShownMove, shown_move
from josephine.rules.cards import Card, suit_of
from josephine.rules.game import Step
from josephine.rules.moves import DRAW, FOUNDATION, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position
from josephine.rules.score import cards_home

_NOTABLE = 4  # the worth of two cards off the waste


class Gain(StrEnum):
    WINS = "wins"
    EMPTIES_COLUMN = "empties_column"  # `column`, and there are more empty ones than before
    FREES_CARD = "frees_card"  # `card` lay under the run that ended `column`, and is played
    CLEARS_WASTE = "clears_waste"  # `count` cards leave it, down to `card`
    SENDS_UP = "sends_up"  # `count` cards
    TURNS_CARD = "turns_card"  # in `column`
    UNCOVERS = "uncovers"  # `card` lay under the run that ended `column`, and now ends it


class Payoff(TypedDict):
    gain: Gain
    card: Card | None
    column: int | None  # from 1
    count: int | None


class Arrow(ShownMove):
    """A move of a line, with its place in each pile at the time, counted from the covered end."""

    leaves: int
    lands: int


class Combination(TypedDict):
    """Its moves are the player's own. The payoff counts the automatic ones too."""

    moves: list[Arrow]
    payoff: Payoff | None


@dataclass(frozen=True, slots=True)
class Rated:
    """A line with its payoff, and a rough worth by which to choose between payoffs."""

    line: Line
    payoff: Payoff | None = None
    worth: float = 0

    @property
    def is_notable(self) -> bool:
        return self.worth >= _NOTABLE

    def shown(self) -> Combination:
        return Combination(moves=arrows(self.line), payoff=self.payoff)


def first_combination(line: Line) -> Rated:
    """The most gainful beginning of the line in which every step leads up to the last."""
    touched = [_piles_touched(*each) for each in zip(line.positions, line.steps, strict=False)]
    lengths = [n for n in range(1, len(touched) + 1) if len(_leading_up(touched[:n])) == n]
    return _best(line, lengths)


def best_beginning(line: Line) -> Rated:
    """The most gainful beginning of the line, even if some of its steps are beside the point."""
    return _best(line, range(1, len(line.steps) + 1))


def rated(line: Line) -> Rated:
    """The whole line, with the best thing that it gains."""
    worth, payoff = max(_gains(line), key=lambda gain: gain[0], default=(0, None))
    return Rated(line, payoff, worth)


def moves_leading_up(position: Position, moves: Sequence[Move]) -> list[Move]:
    """The last move and those that it needs. The others could as well be played after it."""
    touched = []
    for move in moves:
        touched.append(_piles_touched(position, (move,)))
        position = position.play(move)
    return [moves[index] for index in _leading_up(touched)]


def arrows(line: Line) -> list[Arrow]:
    """The first move of each step."""
    return [arrow(at, step[0]) for at, step in zip(line.positions, line.steps, strict=False)]


def arrow(position: Position, move: Move) -> Arrow:
    leaves, lands = _size(position, move.source) - move.count, _size(position, move.target)
    return Arrow(**shown_move(position, [move]), leaves=leaves, lands=lands)


def _best(line: Line, lengths: Iterable[int]) -> Rated:
    """The shortest, of equals."""
    beginnings = (rated(line.between(0, length)) for length in lengths)
    return max(beginnings, key=lambda each: each.worth, default=Rated(line))


def _leading_up(touched: Sequence[set[str]]) -> list[int]:
    """The last index, and each earlier one that shares a pile with a later one of these."""
    needed, piles = [], set(touched[-1])
    for index in reversed(range(len(touched))):
        if piles & touched[index]:
            needed.append(index)
            piles |= touched[index]
    return needed[::-1]


def _piles_touched(position: Position, step: Step) -> set[str]:
    """A suit stands for its foundations."""
    piles = set()
    for move in step:
        goes_up = move.target == FOUNDATION
        target = suit_of(position.face_up(move.source)[-1]) if goes_up else move.target
        piles |= {move.source, target}
        if len(step) > 1:
            position = position.play(move)
    return piles


def _gains(line: Line) -> Iterator[tuple[float, Payoff]]:
    start, end = line.positions[0], line.positions[-1]
    moves = [move for step in line.steps for move in step]
    if DRAW in moves:
        return
    if end.is_won:
        yield 1000, _payoff(Gain.WINS)
    if taken := len(start.waste) - len(end.waste):
        yield 2 * taken, _payoff(Gain.CLEARS_WASTE, card=start.waste[-taken], count=taken)
    if sent := cards_home(end) - cards_home(start):
        yield 1.4 * sent, _payoff(Gain.SENDS_UP, count=sent)
    new_gaps = end.columns.count(()) - start.columns.count(())
    for index, left in enumerate(_never_moved(start, moves)):
        column, number, hidden = start.columns[index], index + 1, start.hidden[index]
        buried = len(column) - start.run_length(index)
        if column and not end.columns[index] and new_gaps > 0:
            yield 20 * new_gaps, _payoff(Gain.EMPTIES_COLUMN, column=number)
        if end.hidden[index] < hidden:
            yield 3, _payoff(Gain.TURNS_CARD, column=number)
        if hidden <= left < buried:
            yield 3.5 + buried - left, _payoff(Gain.FREES_CARD, card=column[left], column=number)
        if hidden < left == len(end.columns[index]) <= buried:
            yield 1, _payoff(Gain.UNCOVERS, card=column[left - 1], column=number)


def _never_moved(start: Position, moves: Iterable[Move]) -> list[int]:
    """For each column, how many of its cards stay where they are throughout."""
    sizes = [len(column) for column in start.columns]
    least = sizes.copy()
    for move in moves:
        if move.source != WASTE:
            index = column_index(move.source)
            sizes[index] -= move.count
            least[index] = min(least[index], sizes[index])
        if move.target != FOUNDATION:
            sizes[column_index(move.target)] += move.count
    return least


def _payoff(
    gain: Gain, card: Card | None = None, column: int | None = None, count: int | None = None
) -> Payoff:
    return Payoff(gain=gain, card=card, column=column, count=count)


def _size(position: Position, pile: str) -> int:
    if pile == FOUNDATION:
        return 0
    if pile in (STOCK, WASTE):
        return len(position.stock if pile == STOCK else position.waste)
    return len(position.columns[column_index(pile)])
