from datetime import date

import pytest

from josephine.service import table as table_module
from josephine.service.table import Table, Turn
from josephine.solver.catalogue import LEVELS, catalogue, daily_deal
from josephine.store.settings import save_settings


@pytest.fixture
def table(database):
    return Table(database)


def test_the_first_game_and_new_games_are_easy_deals(table):
    for game in (table.resume(), table.open_deal("maria", None)):
        assert game["level"] == "easy"
        assert int(game["deal"]) in catalogue(game["variant"])["easy"]


@pytest.mark.parametrize("level", LEVELS)
def test_new_games_come_from_the_chosen_level(table, database, level):
    save_settings(database, {"level": level})
    game = table.open_deal("indian", None)
    assert game["level"] == level
    assert int(game["deal"]) in catalogue("indian")[level]


def test_any_deal_promises_nothing(table, database):
    save_settings(database, {"level": "any"})
    assert table.open_deal(None, None)["level"] is None


def test_no_deal_repeats_before_its_level_is_used_up(database, monkeypatch):
    monkeypatch.setattr(table_module, "catalogue", lambda _: {"easy": [3, 5, 8, 13, 21]})
    for _ in range(3):
        games = [Table(database).open_deal(None, None) for _ in range(5)]
        assert sorted(int(game["deal"]) for game in games) == [3, 5, 8, 13, 21]


def test_the_daily_deal_is_resumed_on_its_day(table):
    day = date(2027, 3, 8)
    game = table.open_daily(day)
    assert (game["deal"], game["daily"]) == (str(daily_deal(day)), "2027-03-08")
    table.play(Turn(game["id"], game["revision"], 0), "s", 1, None)
    assert table.open_daily(date(2027, 3, 9))["moves"] == 0
    assert table.open_daily(day)["moves"] == 1


def test_only_help_that_reads_the_stock_marks_a_game_and_a_restart_keeps_the_mark(table):
    game = table.resume()
    turn = Turn(game["id"], game["revision"], 0)
    table.for_hint(turn)
    assert not table.resume()["assisted"]
    table.for_peeking(turn)
    assert table.restart(turn)["assisted"]
