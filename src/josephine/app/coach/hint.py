"""A hint as the page receives it. Nothing here reads an unseen card."""

from typing import TypedDict

from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.table.view import ShownMove, shown_move
from josephine.rules.cards import Card
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.work import Work


class Hint(TypedDict):
    move: ShownMove
    purpose: Purpose
    uncovers: Card | None


def finding_hint(kernel: Kernel, position: Position) -> Work[Hint | None]:
    """None if nothing useful is left."""
    move = yield from advising(kernel, position)
    if move is None:
        return None
    purpose, uncovers = purpose_of(position, move)
    return Hint(move=shown_move(position, [move]), purpose=purpose, uncovers=uncovers)
