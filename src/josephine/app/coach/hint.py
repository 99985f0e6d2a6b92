"""A hint as the page receives it. Nothing here reads an unseen card."""

from typing import TypedDict

from josephine.app.coach.combinations import Combination, Rated, best_beginning, first_combination
from josephine.app.coach.lines import Line, following_hints
from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.table.view import ShownMove, shown_move
from josephine.rules.cards import Card
from josephine.rules.moves import DRAW
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.work import Work


class Hint(TypedDict):
    move: ShownMove
    purpose: Purpose
    uncovers: Card | None
    combination: Combination  # it begins with `move`, and goes on as the next hints would


def finding_hint(kernel: Kernel, position: Position, auto: bool) -> Work[Hint | None]:
    """None if nothing useful is left. `auto` is whether safe moves make themselves."""
    line = yield from following_hints(kernel, position, auto)
    return _hint(first_combination(line)) if line.steps else None


def finding_warning(kernel: Kernel, history: Line, index: int, auto: bool) -> Work[Hint | None]:
    """The hint for what a draw at that position would pass over, if that is worth a warning."""
    found = yield from finding_passed_over(kernel, history, index, auto)
    return _hint(found) if found else None


def finding_passed_over(
    kernel: Kernel, history: Line, index: int, auto: bool
) -> Work[Rated | None]:
    """A notable combination at that position, unless the draw before passed over the same."""
    if not history.positions[index].stock:
        return None
    found = best_beginning((yield from following_hints(kernel, history.positions[index], auto)))
    if not found.is_notable:
        return None
    draws = (at for at in reversed(range(index)) if history.steps[at][0] == DRAW)
    if (earlier := next(draws, None)) is not None:
        line = yield from following_hints(kernel, history.positions[earlier], auto)
        if best_beginning(line).payoff == found.payoff:
            return None
    return found


def _hint(found: Rated) -> Hint:
    position, move = found.line.positions[0], found.line.steps[0][0]
    purpose, uncovers = purpose_of(position, move)
    return Hint(
        move=shown_move(position, [move]),
        purpose=purpose,
        uncovers=uncovers,
        combination=found.shown(),
    )
