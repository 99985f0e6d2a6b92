"""How long the player waits for a hint, a review and a catalogue deal's win."""

import random
from statistics import mean, median
from time import perf_counter

from josephine import Game, advise, deal, solve
from josephine.deals.catalogue import catalogue
from josephine.rules.variants import VARIANTS
from tests.support.coaching import answerer

GAMES, HARD_DEALS, LONG_GAME = 20, 20, 200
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


def hint_ms(variant: str) -> list[float]:
    times = []
    for number in range(1, GAMES + 1):
        position = deal(number, variant)
        while True:
            began = perf_counter()
            move = advise(position)
            times.append(1000 * (perf_counter() - began))
            if move is None:
                break
            position = position.play(move)
    return times


def review_seconds(variant: str, number: int) -> tuple[float, bool] | None:
    """Of a lost game of hints, random moves and shuffles. Also whether a move was named."""
    game, chance = Game(deal(number, variant)), random.Random(number)
    while game.cursor < LONG_GAME and game.status != "won":
        moves = game.position.legal_moves()
        hint = advise(game.position)
        if not moves:
            break
        game.play(hint if hint and chance.random() < 0.9 else chance.choice(moves), auto=False)
    began = perf_counter()
    review = answerer()("review", game)
    if review["last_winnable"] == review["last"]:
        return None
    return perf_counter() - began, review["turning"] is not None


def report() -> bool:
    met = True
    for variant in VARIANTS:
        hints = hint_ms(variant)
        deals = catalogue(variant)
        hard = random.Random(1).sample(deals["hard"], min(HARD_DEALS, len(deals["hard"])))
        slowest_win = max(solve(deal(number, variant), 10).seconds for number in hard)
        reviews = [found for n in REVIEWED[variant] if (found := review_seconds(variant, n))]
        slowest_review = max((seconds for seconds, _ in reviews), default=0)
        print(
            f"{variant}: hint median {median(hints):.1f}, mean {mean(hints):.1f},"
            f" worst {max(hints):.0f} ms; slowest hard deal {slowest_win:.2f} s;"
            f" slowest of {len(reviews)} reviews {slowest_review:.1f} s,"
            f" {sum(named for _, named in reviews)} named a move"
        )
        met &= max(hints) < 100 and slowest_win < 2 and slowest_review < 5
    return met
