"""Counts the positions left undecided in games that a model beginner loses on Medium deals."""

from collections import Counter
from itertools import islice

from benchmarks.solver.beginner import beginners_game
from josephine import solve
from josephine.deals.catalogue import MOST_NODES, catalogue
from josephine.rules.variants import VARIANTS

GAMES, ONE_IN = 20, 10  # of each variant, and of a game's positions
MOST_UNDECIDED = 0.05


def report_on(variant: str) -> bool:
    games = (beginners_game(variant, number) for number in catalogue(variant)["medium"])
    lost = islice((game for game in games if not game.position.is_won), GAMES)
    positions = (position for game in lost for position in game.positions[::ONE_IN])
    verdicts = Counter(str(solve(position, nodes=MOST_NODES).verdict) for position in positions)
    print(f"{variant}: {verdicts['unknown']} undecided in {verdicts.total()}; {dict(verdicts)}")
    return verdicts["unknown"] < MOST_UNDECIDED * verdicts.total()


def report() -> bool:
    met = [report_on(variant) for variant in VARIANTS]
    return all(met)
