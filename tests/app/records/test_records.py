"""What the saves say of a game is what happened in it."""

from datetime import UTC, date, datetime

import pytest

from josephine import Game, deal
from josephine.app.table.table import Table
from josephine.app.table.turns import UnknownGameError
from josephine.store.results.history import past_games
from josephine.work import finish
from tests.support.deal_seven import WIN
from tests.support.many_games import saved_games, send
from tests.support.play import open_shared, play, statistics, take_hint, turn, win
from tests.support.positions import NEARLY_WON, TWO_TRAP

NOW = datetime(2027, 4, 10, 12, tzinfo=UTC)


def figures(database):
    return statistics(database, "josephine")["figures"]["all"]


def listed(database, *fields):
    return [
        tuple(game[field] for field in fields) for game in finish(past_games(database, "all", None))
    ]


def set_dates(database, game, started_at, won_at=None):
    query = "UPDATE games SET started_at = ?, won_at = ? WHERE id = ?"
    database.execute(query, started_at, won_at, game["id"])


def test_viewing_a_game_changes_nothing(table, database):
    old = play(table, table.open_deal(None, "1"), "s", "s")
    in_hand = play(table, table.open_deal(None, "2"), "s")
    before = database.execute("SELECT * FROM games")
    assert table.view(old["id"])["moves"] == 2
    table.look(turn(old), 1)
    assert database.execute("SELECT * FROM games") == before
    assert table.resume()["id"] == in_hand["id"]


def test_the_same_move_again_keeps_the_later_moves_and_bookmarks(table):
    game = play(table, table.open_deal(None, "7"), "s", "s", "s", "s", elapsed_ms=9000)
    table.look(turn(game), 4, marked=True)
    again = play(table, table.playing.restart(turn(game)), "s", elapsed_ms=500)
    assert (again["moves"], again["steps"], again["elapsed_ms"]) == (1, 4, 500)
    assert table.look(turn(again), 0)["bookmarks"] == [4]
    assert table.playing.redo(turn(again), 3)["piles"] == game["piles"]


WAYS_TO_DEAL_AGAIN = {
    "by number": lambda table, game: table.open_deal(None, game["deal"]),
    "as the daily": lambda table, game: table.open_daily(date(2027, 3, 8), "hard"),
    "try again": lambda table, game: table.open_again(game["id"]),
    "as a layout": lambda table, game: open_shared(table, Game(deal(game["deal"]))),
}


@pytest.mark.parametrize("way", WAYS_TO_DEAL_AGAIN)
def test_cards_that_the_coach_has_seen_are_assisted_however_they_come_again(table, database, way):
    game = play(table, table.open_daily(date(2027, 3, 8), "hard"), "s")
    table.help.coached_game(turn(game))
    set_dates(database, game, NOW.isoformat(), NOW.isoformat())
    again = WAYS_TO_DEAL_AGAIN[way](table, game)
    assert (again["id"] != game["id"], again["assisted"]) == (True, True)
    assert not table.open_deal(None, "8")["assisted"]


def test_the_coach_marks_the_other_unfinished_games_of_those_cards(table, database):
    first = play(table, table.open_deal(None, "7"), WIN[0])
    table.help.coached_game(turn(table.open_again(first["id"])))
    play(table, table.resume(first["id"]), *WIN[1:])
    assert (figures(database)["won"], figures(database)["best_ms"]) == (1, None)


def test_the_coach_asked_inside_a_win_leaves_the_win_and_marks_the_next_try(table):
    won = win(table)
    table.help.coached_game(turn(won))
    assert not table.open_again(won["id"])["assisted"]
    table.help.coached_game(turn(table.playing.undo(turn(won), 50)))
    assert not table.resume(won["id"])["assisted"]
    assert table.open_again(won["id"])["assisted"]


def test_deleting_an_assisted_game_does_not_hide_the_help(table, database):
    game = play(table, table.open_deal(None, "7"), "s")
    database.execute("UPDATE games SET assisted = 1")
    table.delete(game["id"])
    assert table.open_deal(None, "7")["assisted"]


@pytest.mark.parametrize(
    ("ask", "mark"),
    [(take_hint, "hints"), (lambda table, game: table.help.coached_game(turn(game)), "assisted")],
)
def test_help_is_given_while_nothing_can_be_saved_and_counted_later(table, database, ask, mark):
    game = table.open_deal(None, "7")
    database.execute(
        "CREATE TEMP TRIGGER full BEFORE UPDATE ON games BEGIN SELECT raise(FAIL, 'disk full'); END"
    )
    ask(table, game)
    database.execute("DROP TRIGGER full")
    play(table, game, "s")
    assert database.execute(f"SELECT {mark} FROM games") == [(1,)]


def test_a_hint_counts_once_for_a_position_even_after_the_program_restarts(table, database):
    game = table.open_deal(None, "7")
    for asked in (table, table, Table(database)):
        take_hint(asked, game)
    take_hint(table, drawn := play(table, game, "s"))
    take_hint(table, table.playing.undo(turn(drawn)))
    assert database.execute("SELECT hints FROM games") == [(2,)]


def test_a_second_game_of_a_deal_sets_no_record(table, database):
    first = win(table, elapsed_ms=90_000)
    second = win(table, table.open_again(first["id"]), elapsed_ms=30_000)
    assert (table.view(first["id"])["second_try"], second["second_try"]) == (False, True)
    assert (figures(database)["won"], figures(database)["best_ms"]) == (2, 90_000)


def test_deleting_a_first_try_lets_no_later_game_of_the_deal_set_a_record(table, database):
    first = win(table, elapsed_ms=90_000)
    set_dates(database, first, "2020-01-01T10:00:00+00:00", "2020-01-01T10:01:30+00:00")
    table.delete(first["id"])
    assert win(table, elapsed_ms=30_000)["second_try"]
    assert figures(database)["best_ms"] is None
    table.restore(first["id"])
    assert figures(database)["best_ms"] == 90_000


def test_a_win_after_a_restart_sets_no_record_here_or_after_an_import(table, database, other):
    game = play(table, table.open_deal(None, "7"), *WIN[:50], elapsed_ms=600_000)
    assert win(table, table.playing.restart(turn(game)), elapsed_ms=30_000)["second_try"]
    send(database, other)
    for saves in (database, other):
        assert (figures(saves)["won"], figures(saves)["best_ms"]) == (1, None)


def test_an_undo_or_a_restart_that_is_taken_back_is_no_second_try(table, database):
    game = play(table, table.open_deal(None, "7"), *WIN[:50], elapsed_ms=600_000)
    game = table.playing.redo(turn(table.playing.restart(turn(game))), 50)
    assert not win(table, table.playing.undo(turn(game), 50), elapsed_ms=900_000)["second_try"]
    assert figures(database)["best_ms"] == 900_000


def test_a_win_keeps_its_one_time(table, database):
    won = play(table, open_shared(table, Game(NEARLY_WON)), "1-f", elapsed_ms=61_000)
    table.playing.keep_time(turn(won, 62_000))
    redone = table.playing.redo(turn(table.playing.undo(turn(won, 70_000)), 90_000))
    replayed = play(table, table.playing.undo(turn(redone, 95_000)), "1-f", elapsed_ms=99_000)
    times = [game["elapsed_ms"] for game in (won, redone, replayed, table.resume())]
    assert times == [61_000] * 4
    assert database.execute("SELECT elapsed_ms, won_ms FROM games") == [(61_000, 61_000)]


def test_a_restarted_game_is_listed_with_the_moves_that_it_keeps(table, database):
    game = play(table, table.open_deal(None, "7"), "s", "s", "s", elapsed_ms=8000)
    table.playing.restart(turn(game))
    assert listed(database, "moves", "elapsed_ms") == [(3, 8000)]


def test_trying_a_layout_again_adds_no_empty_rows(table, database):
    game = open_shared(table, Game(TWO_TRAP))
    for _ in range(3):
        table.open_again(game["id"])
    assert listed(database, "moves") == [(0,)]
    play(table, game, "7-f")
    assert len({table.open_again(game["id"])["id"] for _ in range(3)}) == 1
    assert listed(database, "moves") == [(1,)]


def test_an_old_game_won_today_adds_to_the_streak(table, database):
    old, left, won = (play(table, table.open_deal(None, n), "s") for n in "123")
    set_dates(database, old, "2027-04-01T10:00:00+00:00", "2027-04-10T10:00:00+00:00")
    set_dates(database, left, "2027-04-02T10:00:00+00:00")
    set_dates(database, won, "2027-04-03T10:00:00+00:00", "2027-04-03T11:00:00+00:00")
    assert figures(database)["streak"] == 2


def test_going_back_to_win_an_old_game_does_not_make_the_newest_one_a_loss(table, database):
    won, old, newest = (play(table, table.open_deal(None, n), "s") for n in "123")
    set_dates(database, won, "2027-04-01T10:00:00+00:00", "2027-04-01T11:00:00+00:00")
    set_dates(database, old, "2027-04-02T10:00:00+00:00", "2027-04-10T10:00:00+00:00")
    set_dates(database, newest, "2027-04-03T10:00:00+00:00")
    assert figures(database)["streak"] == 2


def test_a_deleted_game_counts_for_nothing_and_comes_back_whole_in_its_place(table, database):
    won = win(table)
    table.look(turn(won), 5, marked=True)
    play(table, table.open_deal(None, "8"), "s")
    before = saved_games(database), figures(database)
    for _ in range(2):
        table.delete(won["id"])
    assert (listed(database, "deal"), figures(database)["won"]) == ([("8",)], 0)
    for _ in range(2):
        Table(database).restore(won["id"])
    assert (saved_games(database), figures(database)) == before
    with pytest.raises(UnknownGameError):
        table.restore("0" * 16)


@pytest.mark.parametrize(
    "column", ["variant", "deal", "level", "daily", "started_at", "won_at", "cursor", "won_ms"]
)
def test_a_row_that_makes_no_sense_costs_that_game_alone(table, database, column):
    sound = play(table, table.open_deal(None, "1"), "s")
    spoilt = play(table, table.open_deal(None, "2"), "s")
    database.execute(f"UPDATE games SET {column} = 'j?nk' WHERE id = ?", spoilt["id"])
    assert listed(database, "id") == [(sound["id"],)]
    assert figures(database)["played"] == 1
    assert table.resume()["id"] == sound["id"]
