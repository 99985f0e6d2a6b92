"""Skill and its trend, measured on model players whose true skill is known."""

import random
from math import exp
from statistics import fmean

import pytest

from josephine.app.records.skill import DIFFICULTY, Try, skill_of, trend_of

PLAYERS = 100


def career(seed, games, skill_at, level_at=None):
    """Play so many games. The two functions are given the share of them that has been played."""
    chance, tries = random.Random(seed), []
    for number in range(games):
        level = level_at(number / games) if level_at else chance.choice(list(DIFFICULTY))
        odds = exp((skill_at(number / games) - DIFFICULTY[level]) / 10)
        tries.append(Try(level, chance.random() < odds / (1 + odds)))
    return tries


def told(trend, *model):
    return sum(trend_of(career(seed, *model)) == trend for seed in range(PLAYERS))


@pytest.mark.parametrize("games", [20, 60, 200])
def test_a_player_who_does_not_learn_is_hardly_ever_told_of_a_trend(games):
    assert told("unclear", games, lambda _: 45) >= 97


@pytest.mark.parametrize("levels", [("hard", "easy"), ("easy", "hard")])
def test_moving_to_another_level_is_no_trend(levels):
    assert told("unclear", 100, lambda _: 45, lambda share: levels[share > 0.5]) >= 97


def test_a_player_who_learns_or_slips_is_told_so():
    assert told("up", 120, lambda share: 10 + 35 * share, lambda _: "easy") >= 90
    assert told("down", 120, lambda share: 45 - 35 * share, lambda _: "easy") >= 90


@pytest.mark.parametrize("level", DIFFICULTY)
def test_skill_comes_out_alike_at_every_level(level):
    careers = (career(seed, 30, lambda _: 50, lambda _: level) for seed in range(30))
    assert fmean(skill_of(tries)["points"] for tries in careers) == pytest.approx(50, abs=3)


def test_few_games_give_no_skill_and_then_no_trend():
    wins = [Try("easy", True)] * 20
    assert skill_of(wins[:4]) is None
    assert (skill_of(wins[:19])["trend"], skill_of(wins)["trend"]) == (None, "unclear")
    assert skill_of([Try("hard", True)] * 20)["points"] > skill_of(wins)["points"]
