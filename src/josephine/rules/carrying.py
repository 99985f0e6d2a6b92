"""Carrying a run card by card through empty columns, in the games where runs do not move.

A carry changes no rule: it is a series of legal single moves. It is written as the `Move` that
would take the whole run at once, such as 3-5x4.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from josephine.rules.errors import Code, IllegalMoveError, Reason
from josephine.rules.legality import landing_refusal, run_refusal
from josephine.rules.moves import FOUNDATION, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position


class Carry(NamedTuple):
    move: Move  # the whole run, from its column to its target
    length: int  # how many single moves took it there


def columns_needed(cards: int) -> int:
    """Return how many empty columns, besides the target, carry a run of that many cards."""
    return (cards - 1).bit_length()


def carry_refusal(position: Position, run: Move) -> Reason | None:
    """Return why the run cannot be carried to its target column, or None if it can."""
    if reason := run_refusal(position, run.source, run.count) or landing_refusal(position, run):
        return reason
    needed = columns_needed(run.count)
    if len(_spare_columns(position, run.target)) >= needed:
        return None
    # The player counts an empty target among the empty columns, so the refusal does too.
    return Reason(Code.RUN_TOO_LONG, columns=needed + (not position.face_up(run.target)))


def carrying_moves(position: Position, run: Move) -> list[Move]:
    """Return single moves that carry the run. Raises IllegalMoveError if it cannot be carried."""
    if reason := carry_refusal(position, run):
        raise IllegalMoveError(reason)
    return _carry(run.source, run.target, run.count, _spare_columns(position, run.target))


def carry_at_head(position: Position, moves: Sequence[Move]) -> Carry | None:
    """Return the longest carry with which these legal moves begin, or None if there is none.

    The moves may take any way through the empty columns. `carrying_moves` of the carry's `move`
    reaches the same position.
    """
    if position.rules.runs_move:
        return None
    found, now = None, position
    built_on: set[str] = set()
    for length, move in enumerate(moves, 1):
        source = moves[0].source
        if move.source in (STOCK, WASTE) or move.target == FOUNDATION:
            break
        if move.source != source and position.face_up(move.source):
            break
        if move.target != source and position.face_up(move.target):
            built_on.add(move.target)
        if len(built_on) > 1:
            break
        now = now.play(move)
        if (run := _run_moved(position, now, source)) and not carry_refusal(position, run):
            found = Carry(run, length)
    return found


def _run_moved(before: Position, after: Position, source: str) -> Move | None:
    """Return the move of two cards or more from `source` that makes all the difference."""
    changed = [
        name
        for name, old, new in zip(before.column_names(), before.columns, after.columns, strict=True)
        if old != new and name != source
    ]
    old, left = before.columns[column_index(source)], after.columns[column_index(source)]
    count = len(old) - len(left)
    if len(changed) != 1 or count < 2:
        return None
    arrived = after.columns[column_index(changed[0])][-count:]
    return Move(source, changed[0], count) if left + arrived == old else None


def _spare_columns(position: Position, target: str) -> list[str]:
    columns = zip(position.column_names(), position.columns, strict=True)
    return [name for name, cards in columns if not cards and name != target]


def _carry(source: str, target: str, cards: int, spare: Sequence[str]) -> list[Move]:
    """Park the end of the run in one spare column, carry the rest, and bring the end after it."""
    if cards == 1:
        return [Move(source, target)]
    parked, (parking, *others) = _best_split(cards, len(spare))[1], spare
    return [
        *_carry(source, parking, parked, others),
        *_carry(source, target, cards - parked, others),
        *_carry(parking, target, parked, others),
    ]


@cache
def _best_split(cards: int, spare: int) -> tuple[int, int]:
    """Return the fewest moves in which `_carry` can take the run, and how many cards it parks."""
    if cards == 1:
        return 1, 0
    return min(
        (2 * _best_split(parked, spare - 1)[0] + _best_split(cards - parked, spare - 1)[0], parked)
        for parked in range(1, cards)
        if columns_needed(max(parked, cards - parked)) < spare
    )
