"""Dead ends: the stock is gone, and nothing useful can be reached."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from typing import TypeAlias

from josephine.core.cards import DECK, Card
from josephine.core.position import Position
from josephine.core.rules import Rules


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    NO_MOVES = "no_moves"
    NO_PROGRESS = "no_progress"


# Past this many arrangements the game is left open: a false dead end is worse than a late one.
_SEARCH_LIMIT = 100_000

# Shuffles touch only the run that ends each column. All that matters of the rest is whether
# there is any, and the order of the columns does not matter at all.
_Column: TypeAlias = tuple[tuple[Card, ...], bool]
_Arrangement: TypeAlias = tuple[_Column, ...]


@lru_cache(maxsize=16)
def status_of(position: Position) -> Status:
    if position.is_won:
        return Status.WON
    if position.stock:
        return Status.PLAYING
    if not position.legal_moves():
        return Status.NO_MOVES
    return Status.PLAYING if _may_progress(position) else Status.NO_PROGRESS


def _may_progress(position: Position) -> bool:
    """Whether some shuffle leads to playing a waste card, sending one up or uncovering one."""
    rules = position.rules
    takes = _cards_taken(rules)
    going_up = {card for card in DECK if position.fits_foundation(card)}
    waste_top = position.waste[-1] if position.waste else None
    if waste_top in going_up:
        return True

    start = _arrangement(position)
    seen, pending = {start}, deque([start])
    while pending and len(seen) < _SEARCH_LIMIT:
        columns = pending.popleft()
        ends = [run[-1] if run else None for run, _ in columns]
        taken = [takes[end] for end in ends]
        if going_up.intersection(ends) or any(waste_top in cards for cards in taken):
            return True
        for source, cut, target in _column_moves(columns, taken, rules):
            run, covers_cards = columns[source]
            if cut == 0 and covers_cards:
                return True
            moved = list(columns)
            moved[source] = (run[:cut], covers_cards)
            moved[target] = (columns[target][0] + run[cut:], columns[target][1])
            if (after := tuple(sorted(moved))) not in seen:
                seen.add(after)
                pending.append(after)
    return bool(pending)


def _arrangement(position: Position) -> _Arrangement:
    columns = []
    for index, cards in enumerate(position.columns):
        covered = len(cards) - position.run_length(index)
        columns.append((cards[covered:], covered > 0))
    return tuple(sorted(columns))


def _column_moves(
    columns: _Arrangement, taken: list[frozenset[Card]], rules: Rules
) -> Iterator[tuple[int, int, int]]:
    """Each move as its source column, the place where its run is cut, and its target column."""
    for source, (run, _) in enumerate(columns):
        for cut in range(0 if rules.runs_move else max(len(run) - 1, 0), len(run)):
            for target, cards in enumerate(taken):
                if run[cut] in cards:
                    yield source, cut, target


@cache
def _cards_taken(rules: Rules) -> dict[Card | None, frozenset[Card]]:
    """What goes on each card. None stands for an empty column."""
    takes: dict[Card | None, frozenset[Card]] = {None: frozenset(DECK)}
    for onto in DECK:
        takes[onto] = frozenset(card for card in DECK if rules.builds(card, onto))
    return takes
