"""How long the player waits for a whole hint and a whole review, through `App`.

Also for the solver's win of a hard deal. Times are the processor's, so that other work adds little.
"""

import random
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from josephine import deal, solve
from josephine.deals.catalogue import catalogue
from josephine.formats.links import link_to
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import NATIVE
from josephine.store.database import Database
from tests.support.client import Client
from tests.support.fallible_games import fallible_game

GAMES, HARD_DEALS, SLIPS = 10, 20, 0.1
# Winnable, but lost by following the hints. The catalogue's are too forgiving to lose this way.
REVIEWED = {
    "josephine": (7, 28, 55, 66, 87, 91),
    "josephine-classic": (25, 26, 44, 58, 75, 89),
    "forty-thieves-8": (33, 175, 178, 218, 236, 287),
    "forty-thieves": (13, 14, 37, 41, 48, 70),
    "sixty-thieves": (15, 23, 24, 38, 44, 56),
    "maria": (1, 9, 11, 14, 15, 23),
    "indian": (60, 70, 127, 132, 136, 158),
}


Clock = Callable[[], float]


def timed(
    client: Client, clock: Clock, game: dict[str, Any], action: str, **body: object
) -> tuple[float, Any]:
    began = clock()
    answer = client.turn(game, action, **body)
    return clock() - began, answer


def hint_ms(client: Client, clock: Clock, variant: str, games: int = GAMES) -> list[float]:
    """At the start of each combination, where nothing is remembered from the hint before."""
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


def review_seconds(
    client: Client, clock: Clock, variant: str, games: int | None = None
) -> list[tuple[float, bool]]:
    """Of lost games of hints and slips, each new to the coach. Also whether a move was named."""
    timings = []
    for number in REVIEWED[variant][:games]:
        game = client.get("link", **link_to(fallible_game(number, variant, SLIPS), str(number)))
        seconds, review = timed(client, clock, game, "ask", question="review")
        if review["last_winnable"] < review["last"]:
            timings.append((seconds, review["turning"] is not None))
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
    reviews = review_seconds(client, process_time, variant)
    slowest_review = max((seconds for seconds, _ in reviews), default=0)
    print(
        f"{variant}: of {len(hints)} hints, median {median(hints):.1f}, mean {mean(hints):.1f},"
        f" 99th percentile {hints[len(hints) * 99 // 100]:.0f}, worst {hints[-1]:.0f} ms;"
        f" slowest hard deal {slowest_win:.2f} s;"
        f" slowest of {len(reviews)} reviews {slowest_review:.1f} s,"
        f" {sum(named for _, named in reviews)} named a move",
        flush=True,
    )
    return hints[-1] < 100 and slowest_win < 2 and slowest_review < 5
