"""Make a hint as the page receives it. Nothing here reads an unseen card."""

from typing import TypedDict

from josephine.app.coach.combinations import Combination, first_combination, shown_combination
from josephine.app.coach.ideas import idea_in
from josephine.app.coach.lines import as_one_move, first_gesture, following_hints
from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.table.view import Arrow, arrow_for
from josephine.formats.ideas import Idea
from josephine.rules.cards import Card
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.work import Work


class Hint(TypedDict):
    move: Arrow
    purpose: Purpose
    uncovers: Card | None
    combination: Combination  # it begins with `move`, and goes on as the next hints would
    idea: Idea | None


def finding_hint(kernel: Kernel, position: Position, auto: bool) -> Work[Hint | None]:
    """Find a good move, or None if nothing useful is left. With `auto`, safe cards go up alone."""
    line = yield from following_hints(kernel, position, auto)
    if not line.steps:
        return None
    line = first_combination(line)
    gesture = first_gesture(position, line.steps[0])
    purpose, uncovers = purpose_of(position, gesture)
    return Hint(
        move=arrow_for(position, [as_one_move(position, gesture)]),
        purpose=purpose,
        uncovers=uncovers,
        combination=shown_combination(line),
        idea=idea_in(line),
    )
