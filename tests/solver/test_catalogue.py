import hashlib
import random
from datetime import date, timedelta

import pytest

from josephine import Game, advise, deal, solve
from josephine.core.rules import VARIANTS
from josephine.solver.catalogue import MOST_NODES, catalogue, daily_deal
from josephine.solver.survey import play_fairly


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_has_enough_deals_and_every_level(variant):
    numbers = [number for level in catalogue(variant).values() for number in level]
    assert len(set(numbers)) == len(numbers) >= (3000 if variant == "josephine" else 500)
    assert all(catalogue(variant).values())


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_is_proved_again_and_belongs_to_its_level(variant):
    chance, nodes = random.Random(3), {}
    for level, numbers in catalogue(variant).items():
        for number in chance.sample(numbers, min(4, len(numbers))):
            result = solve(deal(number, variant), nodes=MOST_NODES)
            assert result.verdict == "winnable"
            assert play_fairly((variant, number)).won == (level == "easy")
            nodes.setdefault(level, []).append(result.nodes)
    assert max(nodes["medium"]) < min(nodes["hard"])


@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_win_an_easy_deal_with_automatic_moves_on(variant):
    for number in catalogue(variant)["easy"][:3]:
        game = Game(deal(number, variant))
        while move := advise(game.position):
            game.play(move)
        assert game.status == "won"


def test_the_daily_deals_never_change():
    days = (date(2026, 1, 1) + timedelta(n) for n in range(4000))
    numbers = " ".join(str(daily_deal(day)) for day in days)
    assert hashlib.sha256(numbers.encode()).hexdigest()[:16] == "ef8c1384fb3260d3"


def test_daily_deals_differ_for_years_and_can_be_won():
    numbers = [daily_deal(date(2027, 1, 1) + timedelta(n)) for n in range(4 * 365)]
    assert len(set(numbers)) == len(numbers)
    for number in random.Random(4).sample(numbers, 10):
        assert solve(deal(number), nodes=MOST_NODES).verdict == "winnable"
