"""Find the steps of a game that cost the most chances, each with a better line."""

from dataclasses import dataclass, replace
from math import sqrt

from josephine.app.coach.lines import Line, first_gesture
from josephine.app.coach.review.better import finding_candidate, rating, shortening
from josephine.app.coach.review.chances import Chances, Noise
from josephine.rules.automatic import is_safe
from josephine.rules.game import Step
from josephine.rules.moves import FOUNDATION
from josephine.rules.position import Position
from josephine.work import Work

_STEPS_TRIED = 5
_LEAST_COST = 0.15  # below this, noise could be all that there is to it


@dataclass(frozen=True, slots=True)
class Slip:
    """A move that lowered the chances, and what could have been played instead."""

    index: int  # of the position before its step
    sound: Step  # the moves of that step before the one at fault: nearly always none
    played: Step  # the gesture at fault
    better: Line  # from the position after `sound`
    chance_played: float
    chance_better: float

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played


def finding_slips(
    chances: Chances, history: Line, known: dict[int, float], most: int
) -> Work[list[Slip]]:
    """Return up to `most` slips, the costliest first. `known` holds the curve's samples."""
    # A fall from 20% to nothing ends a game, and one from 100% to 80% does not.
    falls = {at: sqrt(known[at]) - sqrt(known[at + 1]) for at in known if at + 1 in known}
    steepest = sorted((at for at in falls if falls[at] > 0), key=lambda at: -falls[at])
    drafts = []
    for done, index in enumerate(steepest[:_STEPS_TRIED]):
        sound, position, played = yield from _finding_fault(chances, history, index, known)
        if line := (yield from finding_candidate(chances, position, played)):
            chance = yield from rating(chances, line)
            drafts.append(Slip(index, sound, played, line, known[index + 1], chance))
        yield 0.6 * (done + 1) / _STEPS_TRIED
    slips: list[Slip] = []
    for draft in sorted(drafts, key=lambda each: -each.cost):
        if draft.cost >= _LEAST_COST and len(slips) < most:
            slip = yield from _confirming(chances, history, draft)
            slips += [slip] if slip.cost >= _LEAST_COST else []
            yield 0.6 + 0.4 * len(slips) / most
    return sorted(slips, key=lambda each: -each.cost)


def _confirming(chances: Chances, history: Line, draft: Slip) -> Work[Slip]:
    """Shorten the slip's line, and measure both chances again with noise that chose nothing."""
    better = yield from shortening(chances, draft.better, draft.played, draft.chance_played)
    after = yield from chances.measuring(history.positions[draft.index + 1], Noise.CHECK)
    instead = yield from chances.measuring(better.end, Noise.CHECK)
    return replace(draft, better=better, chance_played=after, chance_better=instead)


def _finding_fault(
    chances: Chances, history: Line, index: int, known: dict[int, float]
) -> Work[tuple[Step, Position, Step]]:
    """Find the gesture of a step at which the chances fell, with the moves and position before it.

    That is the first, unless the step goes on to send up a card that was not safe, as the setting
    "All" does, and the chances were still good before that.
    """
    position, step = history.positions[index], history.steps[index]
    fault: tuple[Step, Position, Step] = (), position, first_gesture(position, step)
    halfway = (known[index] + known[index + 1]) / 2
    for at, move in enumerate(step):
        if (
            at
            and move.target == FOUNDATION
            and not is_safe(position, position.face_up(move.source)[-1])
        ):
            if (yield from chances.measuring(position, Noise.CURVE)) < halfway:
                break
            fault = step[:at], position, (move,)
        position = position.play(move)
    return fault
