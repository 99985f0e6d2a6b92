"""Measure a player's skill, and tell whether it has changed by more than chance would.

Skill is a point on the scale on which each level has a difficulty. A player wins half the deals
whose difficulty equals their skill, and every ten points more multiply the odds of a win by e.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean, pvariance
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from josephine.rules.levels import Level

Trend: TypeAlias = Literal["up", "down", "unclear"]

# The gaps follow from how often the model players win each level. See docs/levels.md.
DIFFICULTY: dict[Level, int] = {"easy": 25, "medium": 50, "hard": 70}

_FEWEST_TRIES = 5
_SCALE = range(101)
_POINTS_A_LOGIT = 10
_RECENT, _TREND_TRIES, _FEWEST_FOR_TREND = 30, 200, 20
# A weak assumption about any player, without which a run of wins alone would have no measure.
_USUAL_SKILL, _USUAL_SPREAD = 40, 25
# In standard deviations. Chance alone goes this far, one way or the other, once in 100 times.
_BEYOND_CHANCE = 2.58


class Try(NamedTuple):
    """The player's first game of a deal."""

    level: Level
    won: bool  # with no hint, coach or restart


class LevelChance(TypedDict):
    level: Level
    difficulty: int
    chance: float  # of a win


class Skill(TypedDict):
    points: int  # from 0 to 100
    games: int  # the latest first tries, on which it rests
    levels: list[LevelChance]
    trend: Trend | None  # None while there are too few games to look for one


def skill_of(tries: Sequence[Try]) -> Skill | None:
    """Return the skill that best explains the latest tries, or None if they are too few."""
    if len(tries) < _FEWEST_TRIES:
        return None
    recent = tries[-_RECENT:]

    def log_likelihood(points: int) -> float:
        chances = ((_chance(points, level), won) for level, won in recent)
        fit = sum(log(chance if won else 1 - chance) for chance, won in chances)
        return fit - ((points - _USUAL_SKILL) / _USUAL_SPREAD) ** 2 / 2

    points = max(_SCALE, key=log_likelihood)
    levels = [
        LevelChance(level=level, difficulty=difficulty, chance=_chance(points, level))
        for level, difficulty in DIFFICULTY.items()
    ]
    return Skill(points=points, games=len(recent), levels=levels, trend=trend_of(tries))


def trend_of(tries: Sequence[Try]) -> Trend | None:
    """Test whether wins come later, or earlier, than they would in a random order of the games.

    This is Mantel's test for a trend. A game is compared only with others of its level, so a move
    to another level is never taken for a change of skill.
    """
    if len(tries) < _FEWEST_FOR_TREND:
        return None
    by_level: dict[Level, list[tuple[int, bool]]] = defaultdict(list)
    for place, (level, won) in enumerate(tries[-_TREND_TRIES:]):
        by_level[level].append((place, won))
    lateness = variance = 0.0
    for games in by_level.values():
        if len(games) > 1:
            places, wins = zip(*games, strict=True)
            middle = fmean(places)
            lateness += sum(place - middle for place, won in games if won)
            variance += pvariance(places) * pvariance(wins) * len(games) ** 2 / (len(games) - 1)
    if not variance or abs(lateness) < _BEYOND_CHANCE * sqrt(variance):
        return "unclear"
    return "up" if lateness > 0 else "down"


def _chance(points: int, level: Level) -> float:
    return 1 / (1 + exp((DIFFICULTY[level] - points) / _POINTS_A_LOGIT))
