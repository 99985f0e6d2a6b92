"""Find the best combination that the player made in a game."""

from dataclasses import dataclass

from josephine.app.coach.combinations import first_combination, worth_of
from josephine.app.coach.ideas import idea_in
from josephine.app.coach.lines import Line, played_from
from josephine.app.coach.review.chances import Chances, Noise
from josephine.formats.ideas import Idea
from josephine.rules.moves import FOUNDATION
from josephine.work import Work

_MOST_STEPS_READ = 1000
_CANDIDATES = 4
_NOISE = 0.15  # a combination that lowers the chances by more than this earns no praise
_WORTH_OF_A_CHANCE = 100
_WORTH_OF_A_SHUFFLE = 4  # of a step that is not just a card going up


@dataclass(frozen=True, slots=True)
class Find:
    index: int  # of the position where it begins
    line: Line
    idea: Idea
    chance_before: float
    chance_after: float

    @property
    def merit(self) -> float:
        """Weigh how far it raised the chances and, for a game never in doubt, how fine it looks."""
        rise = self.chance_after - self.chance_before
        looks = min(worth_of(self.line), 20) / 2 + _WORTH_OF_A_SHUFFLE * _shuffles(self.line)
        return _WORTH_OF_A_CHANCE * rise + looks


def finding_best(
    chances: Chances, history: Line, curve: list[float], slip: int | None
) -> Work[Find | None]:
    """Choose by the curve among the combinations made while there were still cards to draw.

    One that holds the step at index `slip` is passed over, as that is told as a mistake.
    """
    finds = []
    for index, position in enumerate(history.positions[:-1][:_MOST_STEPS_READ]):
        if index and not (position.stock or position.redeals):
            break
        line = first_combination(played_from(history, index))
        is_sound = slip not in range(index, index + len(line.steps))
        if is_sound and _shuffles(line) and (idea := idea_in(line)):
            finds.append(Find(index, line, idea, curve[index], curve[index + len(line.steps)]))
        yield 0
    confirmed = []
    for find in sorted(finds, key=lambda each: -each.merit)[:_CANDIDATES]:
        before = yield from chances.measuring(find.line.start, Noise.CHECK)
        after = yield from chances.measuring(find.line.end, Noise.CHECK)
        if after > before - _NOISE:
            confirmed.append(Find(find.index, find.line, find.idea, before, after))
    return max(confirmed, key=lambda each: each.merit, default=None)


def _shuffles(line: Line) -> int:
    return sum(step[0].target != FOUNDATION for step in line.steps)
