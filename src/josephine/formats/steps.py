"""Steps as text, and checking those that come from a link, a solution or an export."""

from collections.abc import Sequence

from josephine.formats.errors import LayoutError, LayoutFault
from josephine.rules.errors import IllegalMoveError, NotationError
from josephine.rules.game import STEPS_A_SLICE, Step
from josephine.rules.position import Position
from josephine.work import Work

MOST_STEPS = 100_000

_WRITTEN_A_SLICE = 2000


class GameTooLongError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a game holds at most {MOST_STEPS:,} steps")


def step_text(step: Step) -> str:
    return " ".join(map(str, step))


def writing_steps(steps: Sequence[Step]) -> Work[list[str]]:
    """Return the text of each step."""
    texts: list[str] = []
    for first in range(0, len(steps), _WRITTEN_A_SLICE):
        if first:
            yield first / len(steps)
        texts += map(step_text, steps[first : first + _WRITTEN_A_SLICE])
    return texts


def check_length(steps: Sequence[str]) -> None:
    if len(steps) > MOST_STEPS:
        raise GameTooLongError
    check_move_count("".join(steps).count(" ") + len(steps))


def check_move_count(moves: int) -> None:
    """Refuse more moves than the longest game has: one a step, and one to send each card up."""
    if moves > MOST_STEPS + 200:
        raise GameTooLongError


def checking_steps(start: Position, steps: Sequence[str]) -> Work[None]:
    """Play the steps, raising LayoutError at the first that is illegal or misspelt."""
    check_length(steps)
    position = start
    for number, step in enumerate(steps, 1):
        if number % STEPS_A_SLICE == 0:
            yield number / len(steps)
        try:
            for move in step.split(" "):
                position = position.play(move)
        except (IllegalMoveError, NotationError) as error:
            raise LayoutError(LayoutFault.MOVE, number=number, word=step) from error
