"""`advising` and `advise`: a hint that uses only what the player can see."""

from dataclasses import replace
from functools import lru_cache

from josephine.rules.cards import rank_of
from josephine.rules.dead_end import finding_way_to_progress, is_progress
from josephine.rules.moves import DRAW, Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.hints.planner import choosing
from josephine.solver.support import require_adviser
from josephine.work import Work, finish, part

_MOST_SHUFFLES = 12  # in a row
_MOST_EFFORT = 3_000_000  # over all of those
_MOST_ARRANGEMENTS = 500


def advise(position: Position) -> Move | None:
    """Return a good move, or None if nothing useful is left. Following the hints always ends.

    The hint may depend on which cards are unseen, which a player can work out, but never on their
    order.
    """
    if not isinstance(position, Position):
        raise TypeError(f"advise takes a Position, not {type(position).__name__}")
    require_adviser(position.variant)
    if position.is_won:
        return None
    return finish(advising(wait_for_kernel(), position))


def advising(kernel: Kernel, position: Position) -> Work[Move | None]:
    """Find the hint that `advise` gives, as long work."""
    require_adviser(position.variant)
    if position.is_won:
        return None
    return (yield from part(_finding_hint(kernel, _blind(position)), 0, 0))


def _finding_hint(kernel: Kernel, position: Position) -> Work[Move | None]:
    if move := (yield from _choosing_progress(kernel, position)):
        return move
    # Each of these is progress or a step nearer to it, so no mix of hints can loop.
    if position.stock:
        return DRAW
    return (yield from finding_way_to_progress(position, _MOST_ARRANGEMENTS))


def _blind(position: Position) -> Position:
    """Return the position with its unseen cards sorted, and the highest ones face down."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    face_down = [card for column, hidden in piles for card in column[:hidden]]
    unseen = sorted((*position.stock, *face_down), key=lambda card: (rank_of(card), card))
    columns = tuple(
        (*(unseen.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in piles
    )
    return replace(position, columns=columns, stock=tuple(unseen))


def _choosing_progress(kernel: Kernel, position: Position) -> Work[Move | None]:
    """Return the planner's move, provided that following the planner soon makes progress.

    The planner looks at each position afresh, so it could shuffle cards to and fro for ever. Its
    moves are therefore played ahead, up to one that cannot be undone. If none comes soon, this
    returns None.
    """
    first, effort = None, 0
    for _ in range(_MOST_SHUFFLES + 1):
        if not (remembered := _remembered_choice(position)):
            remembered.append((yield from choosing(kernel, position)))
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
def _remembered_choice(position: Position) -> list[tuple[Move | None, int]]:
    """Return the list in which the planner's choice for this position is kept, empty at first.

    `lru_cache` cannot keep the result of long work, so it keeps a place for it.
    """
    return []
