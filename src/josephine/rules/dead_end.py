"""Dead ends: the stock is gone for good, and nothing useful can be reached."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from typing import TypeAlias

from josephine.rules.cards import DECK, Card, rank_of
from josephine.rules.moves import FOUNDATION, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position
from josephine.rules.variants import Variant
from josephine.work import Work, finish


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    NO_MOVES = "no_moves"
    NO_PROGRESS = "no_progress"


# Past this many arrangements the game is left open: a false dead end is worse than a late one.
_SEARCH_LIMIT = 100_000
_ARRANGEMENTS_A_SLICE = 40

# A shuffle is a move between columns that could be taken back. Shuffles touch only
# the run that ends each column. So a column is kept as that run and whether it covers any cards,
# and the columns are sorted, since their order does not matter.
_Column: TypeAlias = tuple[tuple[Card, ...], bool]
_Arrangement: TypeAlias = tuple[_Column, ...]
# The arrangement after the first of a series of shuffles, or nothing if the series is empty.
_Route: TypeAlias = tuple[_Arrangement, ...]


@lru_cache(maxsize=16)
def status_of(position: Position) -> Status:
    """Tell whether the game is won, at a dead end, or goes on. This can take about a second."""
    return finish(finding_status(position))


def finding_status(position: Position) -> Work[Status]:
    """Find `status_of` as long work. For nearly every position it never yields."""
    if position.is_won:
        return Status.WON
    if position.stock_move:
        return Status.PLAYING
    if not position.legal_moves():
        return Status.NO_MOVES
    found, gave_up = yield from _shuffles_to_progress(position, _SEARCH_LIMIT)
    return Status.NO_PROGRESS if found is None and not gave_up else Status.PLAYING


def is_progress(position: Position, move: Move) -> bool:
    """Tell whether the move turns the stock, plays from the waste, sends a card up or digs one."""
    if move.source in (STOCK, WASTE) or move.target == FOUNDATION:
        return True
    index = column_index(move.source)
    return move.count == position.run_length(index) < len(position.columns[index])


def finding_way_to_progress(position: Position, limit: int) -> Work[Move | None]:
    """Find the first move of a shortest way to progress, among up to `limit` arrangements."""
    shuffles, _ = yield from _shuffles_to_progress(position, limit)
    if shuffles is None:
        return None
    moves = sorted(position.legal_moves(), key=lambda move: move.target != FOUNDATION)
    if not shuffles:
        return next(move for move in moves if is_progress(position, move))
    return next(move for move in moves if _arrangement(position.play(move)) == shuffles[0])


def _shuffles_to_progress(position: Position, limit: int) -> Work[tuple[_Route | None, bool]]:
    """Search for the fewest shuffles that let a waste card play, a card go up or one be uncovered.

    Returns their route, or None if none was found, and whether the search gave up.
    """
    rules = position.rules
    takes = _cards_taken(rules)
    going_up = {card for card in DECK if position.fits_foundation(card)}
    waste_top = position.waste[-1] if position.waste else None
    if waste_top in going_up:
        return (), False

    start = _arrangement(position)
    if not _ranks_allow_progress(start, going_up, waste_top, rules):
        return None, False
    routes: dict[_Arrangement, _Route] = {start: ()}
    pending = deque([start])
    while pending and len(routes) < limit:
        columns = pending.popleft()
        if (len(routes) - len(pending)) % _ARRANGEMENTS_A_SLICE == 0:
            yield len(routes) / limit
        ends = [run[-1] if run else None for run, _ in columns]
        taken = [takes[end] for end in ends]
        if going_up.intersection(ends) or any(waste_top in cards for cards in taken):
            return routes[columns], False
        for source, cut, target in _column_moves(columns, taken, rules):
            run, covers_cards = columns[source]
            if cut == 0 and covers_cards:
                return routes[columns], False
            moved = list(columns)
            moved[source] = (run[:cut], covers_cards)
            moved[target] = (columns[target][0] + run[cut:], columns[target][1])
            if (after := tuple(sorted(moved))) not in routes:
                routes[after] = routes[columns] or (after,)
                pending.append(after)
    return None, bool(pending)


def _ranks_allow_progress(
    columns: _Arrangement, going_up: set[Card], waste_top: Card | None, rules: Variant
) -> bool:
    """Return False if the ranks alone rule out progress, which spares most large searches.

    A shuffle covers a card of the rank that it uncovers. So until a whole run moves, the columns
    always end in the same ranks.
    """
    runs = [run for run, _ in columns]
    if not all(runs):
        return True
    ends = {rank_of(run[-1]) for run in runs}
    if waste_top and rank_of(waste_top) + 1 in ends:
        return True
    for run in runs:
        for card in reversed(run):
            if rank_of(card) in ends:
                if card in going_up:
                    return True
            elif not rules.runs_move:
                break
        else:
            if rank_of(run[0]) + 1 in ends:
                return True
    return False


def _arrangement(position: Position) -> _Arrangement:
    columns = []
    for index, cards in enumerate(position.columns):
        covered = len(cards) - position.run_length(index)
        columns.append((cards[covered:], covered > 0))
    return tuple(sorted(columns))


def _column_moves(
    columns: _Arrangement, taken: list[frozenset[Card]], rules: Variant
) -> Iterator[tuple[int, int, int]]:
    """Yield each move as its source column, where its run is cut, and its target column."""
    for source, (run, _) in enumerate(columns):
        for cut in range(0 if rules.runs_move else max(len(run) - 1, 0), len(run)):
            for target, cards in enumerate(taken):
                if run[cut] in cards:
                    yield source, cut, target


@cache
def _cards_taken(rules: Variant) -> dict[Card | None, frozenset[Card]]:
    """Map each card to those that go on it. None stands for an empty column."""
    takes: dict[Card | None, frozenset[Card]] = {None: frozenset(DECK)}
    for onto in DECK:
        takes[onto] = frozenset(card for card in DECK if rules.builds(card, onto))
    return takes
