"""Time whole hints through `App`, and the solver's wins of hard deals.

Times are the processor's, so that other work adds little.
"""

import random
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from benchmarks.solver.beginner import beginners_games
from josephine import deal, solve
from josephine.deals.catalogue import catalogue
from josephine.formats.links import link_to
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import NATIVE
from josephine.store.database import Database
from tests.support.client import Client

GAMES, HARD_DEALS = 10, 20

Clock = Callable[[], float]


def timed(
    client: Client, clock: Clock, game: dict[str, Any], action: str, **body: object
) -> tuple[float, Any]:
    began = clock()
    answer = client.turn(game, action, **body)
    return clock() - began, answer


def hint_ms(client: Client, clock: Clock, variant: str, games: int = GAMES) -> list[float]:
    """Time the hint at each combination's start, where nothing is remembered from the last."""
    times = []
    for number in range(1, games + 1):
        game = client.get("deal", deal=str(number), variant=variant)
        while True:
            seconds, hint = timed(client, clock, game, "hint")
            times.append(1000 * seconds)
            if hint is None:
                break
            for move in hint["combination"]["moves"]:
                game = client.play_shown(game, move)
    return times


def review_seconds(client: Client, clock: Clock, variant: str, games: int) -> list[float]:
    """Time the reviews of games that a model beginner lost."""
    timings = []
    for number, lost in islice(beginners_games(variant, won=False), games):
        game = client.get("link", **link_to(lost, str(number)))
        timings.append(timed(client, clock, game, "review")[0])
    return timings


def report() -> bool:
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        client = Client(database, NATIVE)
        # The first request of each kind also compiles the check of its body.
        client.turn(client.get("deal", deal="100001"), "hint")
        met = [_report_on(client, variant) for variant in VARIANTS]
    return all(met)


def _report_on(client: Client, variant: str) -> bool:
    hints = sorted(hint_ms(client, process_time, variant))
    deals = catalogue(variant)
    hard = random.Random(1).sample(deals["hard"], min(HARD_DEALS, len(deals["hard"])))
    slowest_win = max(solve(deal(number, variant), 10).seconds for number in hard)
    print(
        f"{variant}: of {len(hints)} hints, median {median(hints):.1f}, mean {mean(hints):.1f},"
        f" 99th percentile {hints[len(hints) * 99 // 100]:.0f}, worst {hints[-1]:.0f} ms;"
        f" slowest hard deal {slowest_win:.2f} s",
        flush=True,
    )
    return hints[-1] < 100 and slowest_win < 2
