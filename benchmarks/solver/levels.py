"""How often a model player kept out of the grading wins each level, and the scan's speed."""

from collections.abc import Sequence
from time import process_time

import numpy as np

from josephine import deal
from josephine.deals.catalogue import FIRST_DEAL, catalogue, daily_list
from josephine.rules.levels import LEVELS
from josephine.rules.score import full_score
from josephine.rules.variants import DEFAULT_VARIANT, VARIANTS
from josephine.solver.players.styles import ORDINARY
from scripts.grading import grades as grading
from scripts.grading.decks import cards_home, deck_of
from scripts.grading.scan import FIRST_NUMBER, numbers_of, scan_block

FIRST_DEAL_GAMES, RANDOM_DEALS = 1000, 2000
LEAST_DEALS_A_SECOND = 2000


def percent_won(variant: str, numbers: Sequence[int]) -> float:
    """One game on each deal."""
    decks = np.array([deck_of(deal(number, variant)) for number in numbers])
    scores = cards_home(variant, ORDINARY, decks, np.arange(len(decks), dtype=np.int64))
    return 100 * float(np.mean(scores == full_score(variant)))


def report() -> bool:
    met = True
    for variant in VARIANTS:
        deals = catalogue(variant)
        easy, medium, hard = (percent_won(variant, deals[level]) for level in LEVELS)
        blind = percent_won(variant, range(1, RANDOM_DEALS + 1))
        print(
            f"{variant}: won {easy:.0f}% easy, {medium:.0f}% medium, {hard:.0f}% hard, of"
            f" {[len(deals[level]) for level in LEVELS]} deals; {blind:.1f}% of any"
        )
        met &= easy >= 70 and 20 <= medium <= easy - 15 and hard <= medium - 10
    for level in LEVELS:
        print(f"{level} dailies: won {percent_won(DEFAULT_VARIANT, daily_list(level)):.0f}%")
    first = percent_won(DEFAULT_VARIANT, [FIRST_DEAL] * FIRST_DEAL_GAMES)
    print(f"the first deal: won {first:.1f}% of {FIRST_DEAL_GAMES} games")
    return met and first >= 85


def report_scan() -> bool:
    """In processor time, which a busy computer changes little."""
    speeds = []
    for level in LEVELS:
        task, began = (DEFAULT_VARIANT, level, 0), process_time()
        scan_block(task)
        speeds.append(len(numbers_of(*task)) / (process_time() - began))
        print(f"the scan for {level} deals: {speeds[-1]:,.0f} deals a second")

    numbers, began = np.arange(FIRST_NUMBER, FIRST_NUMBER + 20_000, dtype=np.int64), process_time()
    grading.grades(DEFAULT_VARIANT, grading.screened(DEFAULT_VARIANT, "easy", numbers))
    speeds.append(len(numbers) / (process_time() - began))
    print(f"for easy deals with no sieve: {speeds[-1]:,.0f} deals a second")
    return min(speeds) >= LEAST_DEALS_A_SECOND
