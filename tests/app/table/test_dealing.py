from datetime import date

import pytest

from josephine.app.table import dealer
from josephine.app.table.lessons import LESSONS
from josephine.app.table.table import Table
from josephine.deals.catalogue import catalogue, daily_deal
from josephine.rules.levels import LEVELS
from josephine.store.settings import save_settings
from tests.support.play import play, take_hint, turn, win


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


def test_a_catalogue_deal_chosen_by_number_has_its_level(table):
    assert table.open_deal("maria", str(catalogue("maria")["hard"][0]))["level"] == "hard"
    assert table.open_deal(None, "100001")["level"] is None


def test_any_deal_promises_nothing(table, database):
    save_settings(database, {"level": "any"})
    assert table.open_deal(None, None)["level"] is None


def test_no_deal_repeats_before_its_level_is_used_up(database, monkeypatch):
    monkeypatch.setattr(dealer, "catalogue", lambda _: {"easy": [3, 5, 8, 13, 21]})
    for _ in range(3):
        games = [Table(database).open_deal(None, None) for _ in range(5)]
        assert sorted(int(game["deal"]) for game in games) == [3, 5, 8, 13, 21]


def test_the_daily_deal_is_resumed_on_its_day(table):
    day = date(2027, 3, 8)
    game = table.open_daily(day, "hard")
    assert (game["deal"], game["daily"]) == (str(daily_deal(day, "hard")), "2027-03-08")
    play(table, game, "s")
    assert table.open_daily(date(2027, 3, 9), "hard")["moves"] == 0
    assert table.open_daily(day, "hard")["moves"] == 1


def test_only_help_that_reads_the_stock_marks_a_game_and_a_restart_keeps_the_mark(table):
    game = table.resume()
    take_hint(table, game)
    assert not table.resume()["assisted"]
    table.help.coached_game(turn(game))
    assert table.playing.restart(turn(game))["assisted"]
    assert table.open_again(game["id"])["assisted"]


def test_trying_again_is_a_new_game_of_the_same_cards(table):
    start = table.open_deal(None, "7")
    won = win(table, start)
    again = table.open_again(won["id"])
    assert again == {**start, "id": again["id"], "second_try": True} != start
    assert table.resume(won["id"])["status"] == "won"


@pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))
def test_plain_taps_play_a_lesson_through_and_it_is_never_resumed(table, number):
    in_hand, game = table.resume(), table.open_lesson(number)
    while move := game["lesson"]["move"]:
        game = table.playing.play(turn(game), move["source"], len(move["cards"]), None)
    assert game["lesson"]["stage"] == len(LESSONS[number - 1].moves.split())
    assert table.resume() == in_hand


def test_a_lesson_that_is_done_allows_any_move(table):
    done = play(table, table.open_lesson(3), *LESSONS[2].moves.split())
    assert play(table, done, "3-f")["lesson"] == done["lesson"]
    assert play(table, table.open_lesson(3), "s")["lesson"]["stage"] is None


def test_a_new_game_asked_for_again_after_a_restart_is_dealt_once(database):
    games = [Table(database).open_deal(None, None, key) for key in ("one", "one", "two")]
    assert games[0] == games[1] != games[2]
