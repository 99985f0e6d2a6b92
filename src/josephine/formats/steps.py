"""Steps as text, and checking those that come from a link, a solution or an export."""

from collections.abc import Sequence

from josephine.formats.errors import LayoutError, LayoutFault
from josephine.rules.errors import IllegalMoveError, NotationError
from josephine.rules.game import Step
from josephine.rules.position import Position

MOST_STEPS = 100_000


class GameTooLongError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a game holds at most {MOST_STEPS:,} steps")


def step_text(step: Step) -> str:
    return " ".join(map(str, step))


def check_length(steps: Sequence[str]) -> None:
    # Besides its gestures, a game has only the moves that send each card up.
    most_moves = MOST_STEPS + 200
    if len(steps) > MOST_STEPS or sum(step.count(" ") + 1 for step in steps) > most_moves:
        raise GameTooLongError


def check_steps(start: Position, steps: Sequence[str]) -> None:
    """Each step is moves parted by single spaces."""
    check_length(steps)
    position = start
    for number, step in enumerate(steps, 1):
        try:
            for move in step.split(" "):
                position = position.play(move)
        except (IllegalMoveError, NotationError) as error:
            raise LayoutError(LayoutFault.MOVE, number=number, word=step) from error
