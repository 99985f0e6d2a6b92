from contextlib import closing

import pytest

from josephine import Game, IllegalMoveError
from josephine.app.table.table import Table
from josephine.app.table.turns import StaleError
from josephine.store.database import Database, StoreError
from josephine.store.settings import save_settings
from tests.support.play import open_shared, play, turn, win
from tests.support.positions import layout


@pytest.fixture
def table(database):
    opened = Table(database)
    opened.open_deal("josephine", "7")
    return opened


def draw(table, game, elapsed_ms=0):
    return play(table, game, "s", elapsed_ms=elapsed_ms)


def test_a_won_deal_starts_afresh(table):
    game = win(table)
    assert game["status"] == table.resume()["status"] == "won"
    assert table.open_deal("josephine", "7")["moves"] == 0


def test_a_game_resumes_with_its_history_redo_steps_and_time(table, tmp_path):
    second = draw(table, draw(table, table.resume()), 4000)
    undone = table.playing.undo(turn(second, 5000))
    table.playing.keep_time(turn(undone, 9000))

    with closing(Database(tmp_path)) as reopened:
        later = Table(reopened)
        assert later.resume() == {**undone, "elapsed_ms": 9000}
        assert later.playing.redo(turn(undone))["piles"] == second["piles"]


def test_opening_a_deal_keeps_the_other_unfinished_game(table):
    first = draw(table, table.open_deal("maria", "3"))
    other = table.open_deal("indian", "3")
    assert table.resume()["id"] == table.resume("no such id")["id"] == other["id"]
    assert table.open_deal("maria", "003") == {**first, "trail": []}


def test_a_stale_turn_changes_nothing_and_brings_the_current_game(table):
    start = table.resume()
    current = draw(table, start)
    with pytest.raises(StaleError) as raised:
        draw(table, start)
    assert raised.value.current == table.resume() == {**current, "trail": []}


def test_two_programs_on_one_folder_follow_each_other(table, tmp_path):
    with closing(Database(tmp_path)) as database:
        other = Table(database)
        start = other.resume()
        game = draw(other, draw(table, start))
        assert draw(table, game)["moves"] == 3
        with pytest.raises(StaleError):
            draw(other, game)


def test_a_refused_move_changes_nothing(table):
    game = table.resume()
    with pytest.raises(IllegalMoveError):
        table.playing.play(turn(game), "1", 1, "2")
    assert table.resume() == game


def test_a_step_that_cannot_be_saved_is_not_played(table, database):
    game = table.resume()
    database.execute(
        "CREATE TEMP TRIGGER full BEFORE UPDATE ON games BEGIN SELECT raise(FAIL, 'disk full'); END"
    )
    with pytest.raises(StoreError, match="disk full"):
        draw(table, game)
    database.execute("DROP TRIGGER full")
    assert table.resume() == Table(database).resume() == game


def test_a_damaged_game_does_not_keep_the_player_from_a_new_one(table, database):
    draw(table, table.resume())
    database.execute("UPDATE steps SET moves = '1-2x9'")
    later = Table(database)
    with pytest.raises(StoreError, match="is damaged"):
        later.resume()
    assert later.open_deal("josephine", "7")["moves"] == 0


def test_restart_zeroes_the_clock_and_redo_brings_it_back(table):
    restarted = table.playing.restart(turn(draw(table, table.resume(), 60_000), 70_000))
    assert (restarted["moves"], restarted["elapsed_ms"]) == (0, 0)
    assert table.playing.redo(turn(restarted))["elapsed_ms"] == 60_000


def test_the_clock_never_runs_backwards(table):
    game = draw(table, table.resume(), 5000)
    table.playing.keep_time(turn(game, 1000))
    assert draw(table, game, 2000)["elapsed_ms"] == 5000


def test_the_setting_turns_automatic_moves_off(table, database):
    game = draw(table, table.resume())
    assert [transfer["target"] for transfer in game["trail"]] == ["w", "fH0"]
    save_settings(database, {"auto_moves": "off"})
    game = draw(table, table.playing.undo(turn(game)))
    assert [transfer["target"] for transfer in game["trail"]] == ["w"]


def test_a_bookmark_lasts_until_its_move_is_replaced(table):
    game = play(table, table.resume(), "s", "s", "s")
    for step in (1, 2, 99):
        look = table.look(turn(game), step, marked=True)
    assert (look["bookmarks"], look["piles"]) == ([1, 2, 3], game["piles"])
    assert table.look(turn(game), 1, marked=False)["bookmarks"] == [2, 3]
    game = play(table, table.playing.undo(turn(game)), "5-2")
    assert table.look(turn(game), 0)["bookmarks"] == [2]


@pytest.mark.parametrize(("by", "moved"), [("player", 3), ("advice", 2), ("coach", 2)])
def test_only_the_players_own_choice_brings_unsafe_automatic_moves(table, database, by, moved):
    save_settings(database, {"auto_moves": "all"})
    game = open_shared(table, Game(layout("2S AS")))
    assert len(table.playing.play(turn(game), "s", 1, None, by)["trail"]) == moved
