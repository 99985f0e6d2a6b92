"""`advising` and `advise`: a hint that uses only what the player can see."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from josephine.rules.cards import rank_of
from josephine.rules.dead_end import finding_way_to_progress, is_progress
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.hints.planner import choosing, choosing_by_search
from josephine.solver.support import require_solver
from josephine.work import Work, finish, part

_MOST_SHUFFLES = 12  # in a row
_MOST_EFFORT = 3_000_000  # over all of those
_MOST_ARRANGEMENTS = 500

_Planner: TypeAlias = Callable[[Kernel, Position], Work[tuple[Move | None, int]]]


def advise(position: Position) -> Move | None:
    """Return a good move, or None if nothing useful is left. Following the hints always ends.

    The hint may depend on which cards are unseen, which a player can work out, but never on their
    order. After a redeal the player has seen the stock's order, and the hint uses it.
    """
    if not isinstance(position, Position):
        raise TypeError(f"advise takes a Position, not {type(position).__name__}")
    require_solver(position.variant)
    if position.is_won:
        return None
    return finish(advising(wait_for_kernel(), position))


def advising(kernel: Kernel, position: Position) -> Work[Move | None]:
    """Find the hint that `advise` gives, as long work."""
    require_solver(position.variant)
    if position.is_won:
        return None
    return (yield from part(_finding_hint(kernel, _blind(position)), 0, 0))


def _finding_hint(kernel: Kernel, position: Position) -> Work[Move | None]:
    for planner in (choosing_by_search, choosing) if _is_open(position) else (choosing,):
        if move := (yield from _choosing_progress(kernel, position, planner)):
            return move
    # Each of these is progress or a step nearer to it, so no mix of hints can loop.
    return position.stock_move or (yield from finding_way_to_progress(position, _MOST_ARRANGEMENTS))


def _is_open(position: Position) -> bool:
    """Tell whether the player knows every card, as from the last draw before a redeal."""
    return position.rules.redeals > 0 and len(position.unseen_stock) + sum(position.hidden) <= 1


def _blind(position: Position) -> Position:
    """Return the position with its unseen cards sorted, and the highest ones face down."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    face_down = [card for column, hidden in piles for card in column[:hidden]]
    unseen = sorted((*position.unseen_stock, *face_down), key=lambda card: (rank_of(card), card))
    columns = tuple(
        (*(unseen.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in piles
    )
    return replace(position, columns=columns, stock=tuple(unseen) or position.stock)


def _choosing_progress(kernel: Kernel, position: Position, planner: _Planner) -> Work[Move | None]:
    """Return the planner's move, provided that following the planner soon makes progress.

    The planner looks at each position afresh, so it could shuffle cards to and fro for ever. Its
    moves are therefore played ahead, up to one that cannot be undone. If none comes soon, this
    returns None.
    """
    first, effort = None, 0
    for _ in range(_MOST_SHUFFLES + 1):
        if not (remembered := _remembered_choice(position, planner)):
            remembered.append((yield from planner(kernel, position)))
            yield 0
        move, spent = remembered[0]
        first, effort = first or move, effort + spent
        if move is None or effort > _MOST_EFFORT:
            return None
        if is_progress(position, move):
            return first
        position = position.play(move)
    return None


@lru_cache(maxsize=256)
def _remembered_choice(position: Position, planner: _Planner) -> list[tuple[Move | None, int]]:
    """Return the list in which the planner's choice for this position is kept, empty at first.

    `lru_cache` cannot keep the result of long work, so it keeps a place for it.
    """
    return []
