"""`advise`: a hint that uses only what the player can see."""

from dataclasses import replace
from functools import lru_cache

from josephine.rules.cards import rank_of
from josephine.rules.dead_end import is_progress, towards_progress
from josephine.rules.moves import DRAW, Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.support import require_adviser
from josephine.work import Work, finish

_MOST_SHUFFLES = 12  # in a row
_MOST_EFFORT = 3_000_000  # over all of those
_MOST_ARRANGEMENTS = 500


def advise(position: Position) -> Move | None:
    """A good move, or None if nothing useful is left. Following it always ends.

    Which cards are unseen counts as seen. Their order does not.
    """
    if not isinstance(position, Position):
        raise TypeError(f"advise takes a Position, not {type(position).__name__}")
    if position.is_won:
        return None
    return finish(advising(wait_for_kernel(), position))


def advising(kernel: Kernel, position: Position) -> Work[Move | None]:
    """The hint that `advise` gives, as work."""
    require_adviser(position.variant)
    if position.is_won:
        return None
    yield 0
    position = _blind(position)
    if _leads_to_progress(position):
        return _first_choice(position)[0]
    # Each of these is progress or a step nearer to it, so the two kinds of hint cannot loop either.
    return DRAW if position.stock else towards_progress(position, _MOST_ARRANGEMENTS)


def _blind(position: Position) -> Position:
    """With the unseen cards in an order of our own, and the least helpful ones face down."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    face_down = [card for column, hidden in piles for card in column[:hidden]]
    unseen = sorted((*position.stock, *face_down), key=lambda card: (rank_of(card), card))
    columns = tuple(
        (*(unseen.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in piles
    )
    return replace(position, columns=columns, stock=tuple(unseen))


def _leads_to_progress(position: Position) -> bool:
    """Whether first choices soon reach a move that cannot be undone, rather than going round."""
    effort = 0
    for _ in range(_MOST_SHUFFLES + 1):
        move, spent = _first_choice(position)
        effort += spent
        if move is None or effort > _MOST_EFFORT:
            return False
        if is_progress(position, move):
            return True
        position = position.play(move)
    return False


@lru_cache(maxsize=256)
def _first_choice(position: Position) -> tuple[Move | None, int]:
    from josephine.solver.hints.planner import first_choice

    return first_choice(position)
