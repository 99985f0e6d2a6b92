from dataclasses import replace

from josephine.app.saves.exporting import exporting
from josephine.formats.saved_game import FIELDS, LISTS
from josephine.store.deleted_games import delete_game
from josephine.work import finish
from tests.support.many_games import (
    copies_of_a_game,
    cut_to,
    export,
    file_of,
    games_in,
    long_game,
    put,
    saved_games,
    take_in,
)
from tests.support.play import play, turn

GAMES = copies_of_a_game(4)


def games_from(work):
    return games_in(finish(work)["text"].encode())


def test_a_damaged_game_is_named_and_the_rest_are_exported(table, database):
    damaged = play(table, table.resume(), "s")
    database.execute("UPDATE steps SET moves = '1-2x9'")
    table.open_deal("maria", "1")
    assert finish(exporting(database))["damaged"] == [damaged["id"]]
    assert [game.start["variant"] for game in games_in(export(database))] == ["maria"]


def test_every_column_is_exported_or_known_to_be_local(database):
    local = {"hinted", "variant", "revision", "recency", "lesson", "puzzle", "score", "standing"}
    columns = {name for (name,) in database.execute("SELECT name FROM pragma_table_info('games')")}
    unused = {"added_in", "replaced_in"}
    assert columns - local - unused == set(FIELDS) - set(LISTS)


def test_saves_with_no_games_give_a_file_with_none(database):
    assert games_in(export(database)) == []


def test_games_may_be_played_and_deleted_during_an_export(table, database):
    put(database, GAMES)
    work = exporting(database)
    while next(work) < 0.25:
        pass
    delete_game(database, GAMES[1].id)
    play(table, table.resume(GAMES[2].id), "s")
    assert games_from(work) == sorted(saved_games(database), key=lambda game: game.id)


def test_a_long_game_that_is_played_over_while_it_is_read_comes_out_whole(table, database):
    put(database, [long_game(2500)])
    finish(table.replays.loading(long_game(0).id))
    game, work = table.resume(), exporting(database)
    next(work), next(work)
    play(table, table.playing.undo(turn(game), 2400), "1-3")
    [played] = saved_games(database)
    assert (games_from(work), len(played.steps)) == ([played], 101)


def test_an_export_never_holds_half_of_an_import(database):
    put(database, [cut_to(game, 1) for game in GAMES])
    work = exporting(database)
    while next(work) < 0.5:
        pass
    games = [*GAMES, replace(GAMES[0], id="1" * 16)]
    take_in(database, file_of(games))
    assert sorted(games_from(work), key=lambda game: game.id) == [games[-1], *GAMES]
