import json
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from josephine.app.saves.importing import importing
from josephine.app.table.table import Table
from josephine.app.table.turns import StaleError
from josephine.formats.export.file import ExportFileError
from josephine.store.database import Database, StoreError
from josephine.store.results.history import past_games
from josephine.store.settings import load_settings, save_settings
from josephine.work import finish
from tests.support.many_games import export, file_of, long_game, saved_games, send, take_in
from tests.support.play import play, statistics, take_hint, turn, win

VERSION_1 = Path(__file__).with_name("export_1.json").read_bytes()


def test_everything_moves_and_importing_twice_adds_nothing(table, database, other):
    win(table, elapsed_ms=70_000)
    take_hint(table, play(table, table.open_daily(date(2027, 1, 5), "hard"), "s"))
    last = table.playing.undo(
        turn(play(table, table.open_deal("indian", None), "s", "s", elapsed_ms=900))
    )
    table.look(turn(last), 2, marked=True)
    table.open_lesson(1)
    save_settings(database, {"theme": "night"})

    assert send(database, other) == {"added": 3, "updated": 0, "known": 0}
    assert saved_games(other) == saved_games(database)
    assert statistics(other, "josephine") == statistics(database, "josephine")
    assert Table(other).resume() == {**last, "revision": 0}
    assert send(database, other) == send(other, database) == {"added": 0, "updated": 0, "known": 3}
    assert saved_games(other) == saved_games(database)


def test_a_game_played_on_elsewhere_is_updated_and_never_put_back(table, database, other):
    game = play(table, table.resume(), "s")
    send(database, other)
    old = export(database)
    play(Table(other), Table(other).resume(), "s", "s")
    assert send(other, database)["updated"] == 1
    with pytest.raises(StaleError):
        play(table, game, "s")
    assert take_in(database, old)["known"] == 1
    assert table.resume()["moves"] == 3


def test_a_game_played_differently_in_two_places_is_kept_both_ways(table, database, other):
    game = table.open_deal(None, "7")
    send(database, other)
    play(table, game, "s")
    play(Table(other), Table(other).resume(), "5-2")
    assert [send(other, database)["added"] for _ in range(2)] == [1, 0]
    assert sorted(game.steps[0][:1] for game in saved_games(database)) == ["5", "s"]
    assert table.resume()["id"] == game["id"]


def test_a_game_that_went_two_ways_counts_once_and_as_its_win(table, database, other):
    game = table.open_deal(None, "7")
    send(database, other)
    backup = export(database)
    play(table, game, "s")
    win(Table(other), Table(other).resume())
    for content in (backup, export(other), export(other)):
        take_in(database, content)
    figures = statistics(database, "josephine")["figures"]["all"]
    assert (figures["played"], figures["won"], len(finish(past_games(database, "all", None)))) == (
        1,
        1,
        2,
    )


def test_a_bookmark_made_elsewhere_arrives(table, database, other):
    game = play(table, table.resume(), "s")
    send(database, other)
    table.look(turn(game), 1, marked=True)
    send(database, other)
    assert saved_games(other)[0].bookmarks == [1]


def test_an_import_that_fails_half_way_leaves_nothing(other):
    other.execute(
        "CREATE TEMP TRIGGER full BEFORE INSERT ON settings BEGIN SELECT raise(FAIL, 'full'); END"
    )
    with pytest.raises(StoreError, match="full"):
        take_in(other, VERSION_1)
    assert saved_games(other) == []


def test_a_file_of_version_1_opens_whole(other):
    take_in(other, VERSION_1)
    exported, original = json.loads(export(other)), json.loads(VERSION_1)
    assert exported["games"] == original["games"]
    assert load_settings(other).theme == "night"


def changed(game=(), **top):
    data = json.loads(VERSION_1)
    data["games"][-1].update(game)
    return json.dumps({**data, **top}).encode()


def test_a_game_with_a_move_that_cannot_be_played_is_refused(database):
    with pytest.raises(ExportFileError, match="game 2: move 3, '1-1', cannot be played"):
        take_in(database, changed({"steps": ["s", "s", "1-1"]}))


def test_progress_rises_from_0_to_1(database):
    shares = [round(done, 9) for done in importing(database, file_of([long_game(7000)]))]
    assert shares == sorted(shares)
    assert (shares[0] < 0.2, shares[-1]) == (True, 1)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)


@given(JSON)
def test_any_value_in_any_field_is_refused_or_leaves_saves_that_work(tmp_path_factory, value):
    with closing(Database(tmp_path_factory.mktemp("saves"))) as database:
        for field in json.loads(VERSION_1)["games"][0]:
            try:
                take_in(database, changed({field: value}))
            except ExportFileError:
                continue
            assert Table(database).resume()["steps"] == 3
            assert statistics(database, "josephine")["figures"]["all"]["won"]
