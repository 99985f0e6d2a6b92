"""How many deals of a range can be won."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

from josephine.rules.deal import deal
from josephine.solver.hints.adviser import advise
from josephine.solver.search.result import Verdict
from josephine.solver.search.solve import solve

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Finding:
    """A line of the survey's file. Deal numbers are text: they exceed JavaScript's integers."""

    variant: str
    deal: str
    verdict: Verdict
    seconds: float
    nodes: int
    limit: float

    def stands_at(self, limit: float) -> bool:
        """Tell whether solving the deal again, with this limit, would find the same."""
        return self.limit == limit or (self.limit < limit and self.verdict is not Verdict.UNKNOWN)


def examine(limit: float, task: tuple[str, int]) -> Finding:
    variant, number = task
    result = solve(deal(number, variant), limit)
    return Finding(
        variant, str(number), result.verdict, round(result.seconds, 4), result.nodes, limit
    )


@dataclass(frozen=True, slots=True)
class FairGame:
    """A line of a fair survey's file."""

    variant: str
    deal: str
    won: bool
    moves: int

    @property
    def verdict(self) -> Verdict:
        return Verdict.WINNABLE if self.won else Verdict.LOST

    def stands_at(self, limit: float) -> bool:
        return True


def play_fairly(task: tuple[str, int]) -> FairGame:
    """Follow the hints to the end of a deal, with no undo."""
    variant, number = task
    position, moves = deal(number, variant), 0
    while (move := advise(position)) is not None:
        position, moves = position.play(move), moves + 1
    return FairGame(variant, str(number), position.is_won, moves)


@dataclass(frozen=True, slots=True)
class Tally:
    won: int
    lost: int
    unknown: int

    @classmethod
    def of(cls, verdicts: Iterable[str]) -> "Tally":
        counts = Counter(verdicts)
        return cls(counts[Verdict.WINNABLE], counts[Verdict.LOST], counts[Verdict.UNKNOWN])

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def bounds(self) -> tuple[float, float]:
        """Bound the winnable share. Unknown deals count as lost below, and as won above."""
        return wilson(self.won, self.deals)[0], wilson(self.won + self.unknown, self.deals)[1]


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def percent_range(bounds: tuple[float, float]) -> str:
    """Write the bounds as text, rounded outwards so that it claims no more than was found."""
    low, high = math.floor(round(1000 * bounds[0], 6)), math.ceil(round(1000 * bounds[1], 6))
    return f"{low / 10:.1f}% to {high / 10:.1f}%"
