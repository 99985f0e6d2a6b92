"""The ending that needs no thought, which the player may have finished for them.

An ending is plain if making the most obvious tap each time, and drawing when there is none, wins
the game. No tap is ever taken back, so an ending that needs looking ahead is left to the player.
"""

from collections.abc import Iterator
from dataclasses import replace

from josephine.app.table.gestures import drops, moves_for, tap_target
from josephine.rules.automatic import safe_move
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, WASTE, Move, column_index
from josephine.rules.position import Position
from josephine.work import Work

_MOST_IN_STOCK = 8
_MOST_POSITIONS = 2000  # past these the ending is not offered, and the next move tries again
_POSITIONS_A_SLICE = 30


def finding_is_plain(position: Position) -> Work[bool]:
    """Find whether the ending is plain in whatever order the last cards of the stock come.

    Every order is tried, so the answer gives no unseen card away.
    """
    if position.is_won or any(position.hidden) or len(position.stock) > _MOST_IN_STOCK:
        return False
    pending, seen = [replace(position, stock=tuple(sorted(position.stock)))], set()
    while pending:
        position = pending.pop()
        if position.is_won or position in seen:
            continue
        seen.add(position)
        if len(seen) % _POSITIONS_A_SLICE == 0:
            yield len(seen) / _MOST_POSITIONS
        tap = obvious_tap(position)
        if not tap or len(seen) > _MOST_POSITIONS:
            return False
        starts = _with_each_next_draw(position) if tap == [DRAW] else [position]
        pending += [_after(start, tap) for start in starts]
    return True


def obvious_tap(position: Position) -> list[Move]:
    """Return the moves of the most obvious tap, or a draw, or nothing if neither is left.

    A redeal serves as a draw, if it makes a stock that is short enough for a plain ending.
    """
    if tap := min(_useful_taps(position), key=lambda each: each[0], default=None):
        return moves_for(position, *tap[1:])
    if position.can_redeal and len(position.waste) <= _MOST_IN_STOCK:
        return [REDEAL]
    return [DRAW] if position.stock else []


def _useful_taps(position: Position) -> Iterator[tuple[int, str, int, str]]:
    """Yield each tap that gets the game on, as its precedence, pile, count and target.

    A card that goes up comes first, then a build, then a move to an empty column. Only a whole
    run moves between columns, so that no card can go back and forth.
    """
    for source in (WASTE, *position.column_names()):
        if not position.face_up(source):
            continue
        run = 1 if source == WASTE else position.run_length(column_index(source))
        for count in sorted({1, run}):
            target = tap_target(position, source, count, drops(position, source, count))
            if target == FOUNDATION:
                yield 0, source, count, target
            elif target and count == run:
                yield (1 if position.face_up(target) else 2), source, count, target


def _with_each_next_draw(position: Position) -> Iterator[Position]:
    stock = position.stock
    for at, card in enumerate(stock):
        yield replace(position, stock=(card, *stock[:at], *stock[at + 1 :]))


def _after(position: Position, moves: list[Move]) -> Position:
    """Play the moves, and the safe ones that follow."""
    for move in moves:
        position = position.play(move)
    while safe := safe_move(position):
        position = position.play(safe)
    return position
