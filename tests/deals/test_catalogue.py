import hashlib
import random
from datetime import date, timedelta

import numpy as np
import pytest

from josephine import deal, solve
from josephine.deals.catalogue import (
    FIRST_DEAL,
    LEVELS,
    MOST_NODES,
    catalogue,
    daily_deal,
    daily_list,
    is_daily,
)
from josephine.rules.variants import VARIANTS
from josephine.solver.players.styles import ORDINARY
from scripts.grading import grades as grading
from scripts.grading.scan import hints_win

FOUR_YEARS = [date(2026, 12, 25) + timedelta(n) for n in range(1461)]
FEWEST = {"josephine": 1000}


def ordinary_wins(variant, numbers, games=1):
    """Percent."""
    return 100 * grading.wins(variant, np.array(numbers), [ORDINARY] * games, 100).mean() / games


def assert_belongs(variant, level, numbers):
    for number, grade in zip(numbers, grading.grades(variant, np.array(numbers)), strict=True):
        assert grade in grading.grades_for(variant, level)
        assert solve(deal(number, variant), nodes=MOST_NODES).verdict == "winnable"
        assert level != "easy" or hints_win(variant, number)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_level_has_enough_deals_of_its_own_and_none_is_a_daily(variant):
    assert min(map(len, catalogue(variant).values())) >= FEWEST.get(variant, 300)
    numbers = [number for level in catalogue(variant).values() for number in level]
    assert len(set(numbers)) == len(numbers)
    assert not any(map(is_daily, numbers))


@pytest.mark.sweep
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_is_proved_again_and_belongs_to_its_level(variant):
    for level, numbers in catalogue(variant).items():
        assert_belongs(variant, level, random.Random(3).sample(numbers, 2))


@pytest.mark.parametrize("variant", ["josephine", "josephine-classic", "forty-thieves"])
def test_a_player_kept_out_of_the_grading_finds_the_levels_as_they_are_named(variant):
    easy, medium, hard = (ordinary_wins(variant, n[:300]) for n in catalogue(variant).values())
    assert easy >= 70
    assert 20 <= medium <= easy - 15
    assert hard <= medium - 10


def test_the_first_deal_is_hard_to_lose():
    assert FIRST_DEAL in catalogue("josephine")["easy"]
    assert ordinary_wins("josephine", [FIRST_DEAL], games=100) >= 85


@pytest.mark.parametrize(
    ("level", "checksum"),
    [("easy", "6d5746c5b3d145a6"), ("medium", "aa6575cbff9e1f86"), ("hard", "ef8c1384fb3260d3")],
)
def test_the_daily_deals_never_change(level, checksum):
    days = (date(2026, 1, 1) + timedelta(n) for n in range(4000))
    numbers = " ".join(str(daily_deal(day, level)) for day in days)
    assert hashlib.sha256(numbers.encode()).hexdigest()[:16] == checksum


def test_daily_deals_differ_for_four_years():
    numbers = {daily_deal(day, level) for day in FOUR_YEARS for level in LEVELS}
    assert len(numbers) == 3 * len(FOUR_YEARS)
    assert all(map(is_daily, numbers))


def test_the_hardest_daily_is_won_within_half_a_million_nodes():
    assert 15010 in daily_list("hard")
    assert solve(deal(15010), nodes=500_000).verdict == "winnable"


def test_a_sample_of_daily_deals_is_proved_again():
    chance = random.Random(4)
    assert 9955 in daily_list("hard")
    for number in 9955, *chance.sample(daily_list("hard"), 10):
        assert solve(deal(number), nodes=MOST_NODES).verdict == "winnable"
    for level in ("easy", "medium"):
        assert_belongs("josephine", level, chance.sample(daily_list(level), 2))
