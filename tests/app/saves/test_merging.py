"""An import beside play: all or nothing, whenever it is stopped and whatever is played."""

from contextlib import closing
from dataclasses import replace
from itertools import count, islice

import pytest

from josephine.app.saves import merging
from josephine.app.saves.importing import importing
from josephine.app.table.table import Table
from josephine.store.database import Database
from josephine.store.deleted_games import delete_game
from josephine.store.games import GameStore
from josephine.store.recovery.opening import open_saves
from josephine.store.results.history import has_played, past_games, reading_outcomes
from josephine.work import finish
from tests.support.many_games import (
    copies_of_a_game,
    cut_to,
    file_of,
    put,
    saved_games,
    take_in,
)
from tests.support.play import play, turn

GAMES = copies_of_a_game(12, won=True)
EARLIER = [cut_to(game, 1) for game in GAMES[:6]]
FILE = file_of(GAMES)


def row_counts(database):
    tables = ("games", "steps", "bookmarks")
    return [database.execute(f"SELECT count(*) FROM {table}")[0][0] for table in tables]


def half_way(database):
    work = importing(database, FILE)
    while next(work) < 0.5:
        pass
    return work


def test_nothing_of_an_import_shows_before_its_last_slice(database):
    shares = []
    for done in importing(database, FILE):
        shares.append(done)
        assert saved_games(database) == finish(reading_outcomes(database, "josephine")) == []
        assert finish(past_games(database, "all", None)) == []
        assert GameStore(database).latest() is GameStore(database).find(GAMES[0].id) is None
        assert not has_played(database)
        assert not GameStore(database).times_dealt("josephine")
    assert saved_games(database) == GAMES
    assert (shares[0] < 0.3, shares[-1]) == (True, pytest.approx(1))


def test_an_import_that_is_cancelled_at_any_slice_has_changed_nothing(database):
    put(database, EARLIER)
    for slices in count(1):
        with closing(importing(database, FILE)) as work:
            if len(list(islice(work, slices))) < slices:
                break
        assert saved_games(database) == EARLIER
    assert slices > len(GAMES)
    # The game in hand stays the last played.
    assert saved_games(database) == [*GAMES[:5], *GAMES[6:], GAMES[5]]


def test_an_updated_game_plays_and_is_updated_again(table, database):
    game = GAMES[0]
    put(database, [cut_to(game, 1)])
    for steps in (2, 3, 4):
        assert take_in(database, file_of([cut_to(game, steps)]))["updated"] == 1
        opened = table.resume(game.id)
        assert (opened["id"], opened["moves"]) == (game.id, steps)
        assert [past["id"] for past in finish(past_games(database, "all", None))] == [game.id]
        assert [outcome.id for outcome in finish(reading_outcomes(database, "josephine"))] == [
            game.id
        ]
    table.look(turn(play(table, opened, "s")), 5, marked=True)
    assert row_counts(database) == [1, 5, 1]


@pytest.mark.parametrize("elsewhere", [False, True], ids=["same connection", "another program"])
def test_a_move_in_a_game_that_is_being_updated_is_kept(database, elsewhere):
    put(database, EARLIER)
    work = half_way(database)
    with closing(Database(database.path.parent)) as second:
        table = Table(second if elsewhere else database)
        played = play(table, table.playing.undo(turn(table.resume(GAMES[0].id))), "5-2")
    assert finish(work) == {"added": 7, "updated": 5, "known": 0}
    # The file's win counts in its place.
    assert Table(database).resume() == played | {"trail": [], "practice": True}
    assert sorted(len(game.steps) for game in saved_games(database))[:2] == [1, GAMES[0].cursor]


def test_an_import_ends_though_its_game_is_played_between_all_slices(table, database):
    put(database, EARLIER)
    game = table.resume(GAMES[0].id)
    for slices, _ in enumerate(importing(database, FILE)):
        game = (table.playing.redo if slices % 2 else table.playing.undo)(turn(game))
        assert slices < 500
    [updated] = [each for each in saved_games(database) if each.id == GAMES[0].id]
    assert (updated.steps, updated.undos) == (GAMES[0].steps, GAMES[0].undos + slices // 2 + 1)


def test_games_that_come_and_go_during_the_import_are_there_once(database):
    put(database, EARLIER)
    work = half_way(database)
    put(database, [GAMES[-1]])
    delete_game(database, GAMES[0].id)
    assert finish(work) == {"added": 6, "updated": 5, "known": 1}
    assert sorted(saved_games(database), key=lambda game: game.id) == GAMES
    assert len(finish(reading_outcomes(database, "josephine"))) == len(GAMES)


def test_two_imports_at_once_add_each_game_once(database):
    first, second = half_way(database), half_way(database)
    assert (finish(first)["added"], finish(second)["known"]) == (12, 12)
    assert saved_games(database) == GAMES


def test_an_import_that_runs_out_of_memory_leaves_no_rows_behind(database, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(merging, "save_settings", fail)
    with pytest.raises(MemoryError):
        finish(importing(database, FILE))
    assert row_counts(database) == [0, 0, 0]


def test_a_damaged_copy_that_the_file_lacks_is_left_alone(database):
    copy = replace(EARLIER[0], id=f"abcd0000{EARLIER[0].id[8:]}", practice=True)
    put(database, [copy])
    database.execute("UPDATE games SET undos = 'junk'")
    assert take_in(database, file_of(GAMES[:1]))["added"] == 1
    assert saved_games(database) == [GAMES[0], replace(copy, undos="junk")]


def test_a_file_that_loses_its_end_after_an_import_keeps_the_earlier_games(tmp_path):
    games = copies_of_a_game(40, won=True)
    with closing(Database(tmp_path)) as database:
        take_in(database, file_of(games))
    content = database.path.read_bytes()
    database.path.write_bytes(content[: len(content) * 3 // 4])
    with closing(open_saves(tmp_path)[0]) as database:
        assert saved_games(database)[:20] == games[:20]
