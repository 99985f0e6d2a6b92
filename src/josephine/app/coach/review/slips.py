"""Find the steps of a game that cost the most chances, each with a better line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt

from josephine.app.coach.lines import Line, first_gesture, played_from
from josephine.app.coach.review.better import finding_candidate, shortening
from josephine.app.coach.review.chances import Chances, Noise
from josephine.app.coach.review.harm import Clash, clash_between
from josephine.rules.automatic import is_safe
from josephine.rules.game import Step
from josephine.rules.moves import FOUNDATION, Move
from josephine.rules.position import Position
from josephine.work import Work

# The search goes on past the first few steps only while it has found no telling slip.
_STEPS_TRIED, _MOST_STEPS_TRIED, _TELLING_COST = 5, 12, 0.4
_LEAST_COST = 0.15
# In a hard deal no move may be worth that much, and the best one still has something to teach.
_LEAST_COST_OF_A_LOSS = 0.1
_LEAST_LAST_HOPE = 0.04  # two players, which is enough if the played move left no winner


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

    @property
    def clash(self) -> Clash:
        clash = clash_between(self.played, self.better)
        assert clash, "a line is a candidate only if the played move is in its way"
        return clash

    def line_from(self, start: Position) -> Line:
        """Return the better line from the position before the step, its sound moves included."""
        if not self.sound:
            return self.better
        return Line((start, *self.better.positions), (self.sound, *self.better.steps))

    @property
    def point(self) -> object:
        """Name what was missed, so that the same chance missed twice is told only once."""
        clash = self.clash
        return clash.harm, clash.event.lifted if clash.event else clash.card


def finding_slips(
    chances: Chances,
    history: Line,
    known: dict[int, float],
    wins: dict[int, Sequence[Move]],
    most: int,
) -> Work[list[Slip]]:
    """Return up to `most` slips, the costliest first.

    `known` holds the curve's samples, and `wins` any of the solver's, both by position.
    """
    # A fall from 20% to nothing ends a game, and one from 100% to 80% does not.
    measured = (at for at in known if at + 1 in known and at < len(history.steps))
    falls = {at: sqrt(known[at]) - sqrt(known[at + 1]) for at in measured}
    steepest = sorted((at for at in falls if falls[at] > 0), key=lambda at: -falls[at])
    drafts: list[Slip] = []
    for done, index in enumerate(dict.fromkeys([*wins, *steepest[:_MOST_STEPS_TRIED]])):
        if done >= _STEPS_TRIED and any(draft.cost >= _TELLING_COST for draft in drafts):
            break
        after = yield from chances.measuring(history.positions[index + 1], Noise.CURVE)
        sound, position, played = yield from _finding_fault(chances, history, index, after)
        win = () if sound else wins.get(index, ())
        if line := (yield from finding_candidate(chances, position, played, win)):
            chance = yield from chances.measuring(line.end, Noise.CHOICE)
            drafts.append(Slip(index, sound, played, line, after, chance))
        yield 0.6 * min(done / _STEPS_TRIED, 1)
    slips: list[Slip] = []
    for draft in sorted(drafts, key=lambda each: -each.cost):
        is_needed = not (slips or history.end.is_won)
        is_told = any(slip.point == draft.point for slip in slips)
        if _is_worth_telling(draft, is_needed) and len(slips) < most and not is_told:
            slip = yield from _confirming(chances, history, draft)
            slips += [slip] if _is_worth_telling(slip, is_needed) else []
            yield 0.6 + 0.4 * len(slips) / most
    return sorted(slips, key=lambda each: -each.cost)


def _is_worth_telling(slip: Slip, is_needed: bool) -> bool:
    """Tell whether a slip cost enough. Less will do if a lost game has no other to show."""
    if not is_needed:
        return slip.cost >= _LEAST_COST
    return slip.cost >= (_LEAST_COST_OF_A_LOSS if slip.chance_played else _LEAST_LAST_HOPE)


def _confirming(chances: Chances, history: Line, draft: Slip) -> Work[Slip]:
    """Shorten the slip's line, and measure both chances again with noise that chose nothing."""
    own = played_from(history, draft.index)
    better = yield from shortening(chances, draft.better, draft.played, own, draft.chance_played)
    after = yield from chances.measuring(history.positions[draft.index + 1], Noise.CHECK)
    instead = yield from chances.measuring(better.end, Noise.CHECK)
    return replace(draft, better=better, chance_played=after, chance_better=instead)


def _finding_fault(
    chances: Chances, history: Line, index: int, after: float
) -> Work[tuple[Step, Position, Step]]:
    """Find the gesture of a step at which the chances fell, with the moves and position before it.

    That is the first, unless the step goes on to send up a card that was not safe, as the setting
    "All" does, and the chances were still good before that.
    """
    position, step = history.positions[index], history.steps[index]
    fault: tuple[Step, Position, Step] = (), position, first_gesture(position, step)
    halfway = ((yield from chances.measuring(position, Noise.CURVE)) + after) / 2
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
