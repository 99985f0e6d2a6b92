"""Measure reviews of games that a model beginner lost: their worth, their words and their speed.

Worth is judged by a model player who takes no part in the review. Every moment is also checked
by the tests' independent replay. Times are the processor's, so that other work adds little.
"""

from collections import Counter
from itertools import islice
from statistics import median
from time import process_time

from benchmarks.solver.beginner import beginners_games
from benchmarks.solver.judge import ordinary_wins
from josephine.app.coach.lines import Line
from josephine.rules.variants import DEFAULT_VARIANT, VARIANTS
from josephine.work import finish
from tests.support.coaching import awake_coach
from tests.support.oracle import check_moment

GAMES, GAMES_OF_OTHERS = 200, 20
FIRST_SAMPLES = 8  # that the page asks for before it first draws the curve
GAIN, WITH_GAIN, WITH_REASON = 0.25, 0.85, 0.9
FIRST_SECONDS, WHOLE_SECONDS = 1, 3  # and twice that with three decks


def report() -> bool:
    met = [
        report_on(name, GAMES if name == DEFAULT_VARIANT else GAMES_OF_OTHERS) for name in VARIANTS
    ]
    return all(met)


def report_ideas() -> bool:
    """Review every Easy and Medium deal that the beginner loses, in the first four games."""
    met = [report_on(name, None) for name in list(VARIANTS)[:4]]
    return all(met)


def report_on(variant: str, count: int | None) -> bool:
    ideas: Counter[str] = Counter()
    gained = explained = 0
    first_times, whole_times = [], []
    for _, game in islice(beginners_games(variant, won=False), count):
        reviewer, history, began = awake_coach().reviewer, Line.of(game), process_time()
        finish(reviewer.sketching(history, FIRST_SAMPLES))
        first_times.append(process_time() - began)
        moments = finish(reviewer.reviewing(history)).moments
        whole_times.append(process_time() - began)
        for moment, _ in moments:
            check_moment(game, moment)
            ideas[moment["idea"]] += 1
        for moment, better in moments[:1]:
            gain = ordinary_wins(better.end) - ordinary_wins(game.positions[moment["step"]])
            gained += gain >= GAIN
            explained += bool(moment["reason"]["gains"])
    games = len(whole_times)
    print(
        f"{variant}: of {games} games, the first line adds {GAIN:.0%} in {gained} and has a reason"
        f" in {explained}; first curve at worst {max(first_times):.2f} s; whole review"
        f" {median(whole_times):.1f} s, at worst {max(whole_times):.1f} s",
        f"\n  ideas: {dict(ideas.most_common())}",
        flush=True,
    )
    slack = VARIANTS[variant].decks - 1
    return (
        (variant != DEFAULT_VARIANT or gained >= WITH_GAIN * games)
        and explained >= WITH_REASON * games
        and max(first_times) < FIRST_SECONDS * slack
        and max(whole_times) < WHOLE_SECONDS * slack
    )
