"""Estimate the chance of winning a position: the share of the model players who win from there.

They play with the stock as it lies, and none of them sees an unseen card.
"""

from collections import OrderedDict
from enum import IntEnum
from itertools import pairwise
from math import asin, sqrt

from josephine.app.coach.lines import Line
from josephine.rules.position import Position
from josephine.solver.players.players import Players, Playout
from josephine.work import Work, part

MOST_SAMPLES = 80  # the positions of a game that are measured for its curve

_POSITIONS_KEPT = 1000
# In choosing where to measure next, a stretch of a tenth of the game counts as much as a fall
# from 65% to 35%. Once nobody wins at either end of it, it counts for much less.
_LENGTH_WEIGHT, _HOPELESS_LENGTH_WEIGHT = 3.0, 0.6
_LAST_CHANCE_WEIGHT = 0.15
_FINE_ENOUGH = 0.1


class Noise(IntEnum):
    """The seeds of the players' slips.

    The best of many noisy figures flatters itself. So a step is picked out with one seed, its
    better line is chosen with another, and the gain that the player is told comes from a third.
    """

    CURVE = 0
    CHOICE = 1
    CHECK = 2


class Chances:
    """Measures chances, and remembers the games that were played for them."""

    def __init__(self, players: Players) -> None:
        self.players = players
        self._games: OrderedDict[tuple[Position, Noise], list[Playout]] = OrderedDict()

    def playing(
        self, position: Position, noise: Noise, count: int | None = None
    ) -> Work[list[Playout]]:
        """Return the games from a position of the first `count` players, or of all."""
        count = count or len(self.players)
        games = self._games.pop((position, noise), [])
        self._games[position, noise] = games
        if len(self._games) > _POSITIONS_KEPT:
            self._games.popitem(last=False)
        if len(games) < count:
            more = self.players.playing(position, noise, range(len(games), count))
            games += yield from part(more, 0, 0)
        return games[:count]

    def measuring(self, position: Position, noise: Noise, count: int | None = None) -> Work[float]:
        games = yield from self.playing(position, noise, count)
        return sum(game.is_won for game in games) / len(games)


def at_next_draw(position: Position) -> Position:
    """Draw at once, if that can be done, so that only the moves made so far count.

    The model players find good moves by themselves, so the chance in a position says only that
    a gain is still to be had. It is made once a draw could no longer spoil it.
    """
    turn = position.stock_move
    return position.play(turn) if turn else position


def sampling(
    chances: Chances, history: Line, samples: int = MOST_SAMPLES
) -> Work[dict[int, float]]:
    """Measure the chances at up to that many positions of a game, and return them by index.

    Each new sample halves the stretch that is longest and steepest. So the curve's outline comes
    first, and then each rise and fall is pinned to its step.
    """
    last = len(history.steps)
    known: dict[int, float] = {}

    def interest(stretch: tuple[int, int]) -> float:
        before, after = known[stretch[0]], known[stretch[1]]
        weight = _LENGTH_WEIGHT if before or after else _HOPELESS_LENGTH_WEIGHT
        # On this scale the noise of a share is the same at every height.
        slope = abs(asin(sqrt(before)) - asin(sqrt(after)))
        ends_hope = _LAST_CHANCE_WEIGHT if before and not after else 0
        return slope + ends_hope + weight * (stretch[1] - stretch[0]) / last

    for index in (0, last):
        known[index] = yield from chances.measuring(history.positions[index], Noise.CURVE)
    while len(known) < samples:
        stretches = [(one, other) for one, other in pairwise(sorted(known)) if other > one + 1]
        if not stretches or interest(chosen := max(stretches, key=interest)) < _FINE_ENOUGH:
            break
        middle = sum(chosen) // 2
        known[middle] = yield from chances.measuring(history.positions[middle], Noise.CURVE)
        yield len(known) / samples
    return known


def curve_through(known: dict[int, float]) -> list[float]:
    """Return a chance for every position, joining the measured ones by straight lines."""
    curve = [known[0]]
    for first, last in pairwise(sorted(known)):
        rise = (known[last] - known[first]) / (last - first)
        curve += [known[first] + rise * steps for steps in range(1, last - first)]
        curve.append(known[last])
    return [round(chance, 3) for chance in curve]
