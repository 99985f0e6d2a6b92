import json
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from josephine.app.records.statistics import statistics
from josephine.app.saves.archive import read_archive, write_archive
from josephine.app.saves.transfer import gather, merge
from josephine.app.table.table import StaleError, Table
from josephine.formats.export.file import ExportFileError
from josephine.store.database import Database, StoreError
from josephine.store.history import past_games
from josephine.store.settings import load_settings, save_settings
from josephine.work import finish
from tests.support.play import play, turn, win

VERSION_1 = Path(__file__).with_name("export_1.json").read_bytes()


def send(source, target):
    return merge(target, read_archive(write_archive(gather(source))[0].encode()))


def test_everything_moves_and_importing_twice_adds_nothing(table, database, other):
    win(table, elapsed_ms=70_000)
    table.load_for_hint(turn(play(table, table.open_daily(date(2027, 1, 5)), "s")))
    last = table.undo(turn(play(table, table.open_deal("indian", None), "s", "s", elapsed_ms=900)))
    table.look(turn(last), 2, marked=True)
    table.open_lesson(1)
    save_settings(database, {"theme": "night"})

    assert send(database, other) == {"added": 3, "updated": 0, "known": 0}
    assert gather(other) == gather(database)
    now = datetime.now(UTC)
    assert statistics(other, "josephine", now) == statistics(database, "josephine", now)
    assert Table(other).resume() == {**last, "revision": 0}
    assert send(database, other) == send(other, database) == {"added": 0, "updated": 0, "known": 3}
    assert gather(other) == gather(database)


def test_a_game_played_on_elsewhere_is_updated_and_never_put_back(table, database, other):
    game = play(table, table.resume(), "s")
    send(database, other)
    old = gather(database)
    play(Table(other), Table(other).resume(), "s", "s")
    assert send(other, database)["updated"] == 1
    with pytest.raises(StaleError):
        play(table, game, "s")
    assert merge(database, old)["known"] == 1
    assert table.resume()["moves"] == 3


def test_a_game_played_differently_in_two_places_is_kept_both_ways(table, database, other):
    game = table.open_deal(None, "7")
    send(database, other)
    play(table, game, "s")
    play(Table(other), Table(other).resume(), "5-2")
    assert [send(other, database)["added"] for _ in range(2)] == [1, 0]
    assert sorted(game["steps"][0][:1] for game in gather(database).games) == ["5", "s"]
    assert table.resume()["id"] == game["id"]


def test_a_game_that_went_two_ways_counts_once_and_as_its_win(table, database, other):
    game = table.open_deal(None, "7")
    send(database, other)
    backup = gather(database)
    play(table, game, "s")
    win(Table(other), Table(other).resume())
    for archive in (backup, gather(other), gather(other)):
        merge(database, archive)
    figures = statistics(database, "josephine", datetime.now(UTC))["figures"]["all"]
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
    assert gather(other).games[0]["bookmarks"] == [1]


def test_an_import_that_fails_half_way_leaves_nothing(other):
    other.execute(
        "CREATE TEMP TRIGGER full BEFORE INSERT ON settings BEGIN SELECT raise(FAIL, 'full'); END"
    )
    with pytest.raises(StoreError, match="full"):
        merge(other, read_archive(VERSION_1))
    assert gather(other).games == []


def test_a_damaged_game_is_named_and_the_rest_are_exported(table, database):
    damaged = play(table, table.resume(), "s")
    database.execute("UPDATE steps SET moves = '1-2x9'")
    table.open_deal("maria", "1")
    text, left_out = write_archive(gather(database))
    assert left_out == [damaged["id"]]
    assert [game["variant"] for game in read_archive(text.encode()).games] == ["maria"]


def test_the_file_holds_every_column_of_a_game(table, database):
    """A new column needs a field in the file's model, or else to be named as a local one."""
    play(table, table.resume(), "s")
    assert read_archive(write_archive(gather(database))[0].encode()) == gather(database)


def test_a_file_of_version_1_opens_whole(other):
    merge(other, read_archive(VERSION_1))
    exported, original = json.loads(write_archive(gather(other))[0]), json.loads(VERSION_1)
    assert exported["games"] == original["games"]
    assert load_settings(other).theme == "night"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_file_may_have_been_saved_again_by_an_editor(encoding):
    text = json.dumps(json.loads(VERSION_1), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert read_archive(text.encode(encoding)) == read_archive(VERSION_1)


def changed(game=(), **top):
    data = json.loads(VERSION_1)
    data["games"][-1].update(game)
    return json.dumps({**data, **top}).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (VERSION_1[:-40], "^game 2: it is not valid JSON"),
        (b"[" * 100_000, "nested more than 20"),
        (b'{"games": []}', "not made by josephine export"),
        (changed(version=2), "newer Josephine"),
        (changed(version=True), "version cannot be True"),
        (changed(games=None), "no list of games"),
        (changed(settings={"theme": "pink"}), "settings: theme"),
        (changed({"cursor": 9}), "game 2: its cursor or a bookmark is past"),
        (changed({"steps": ["s", "s", "1-1"]}), "game 2: move 3, '1-1', cannot be played"),
        (changed({"steps": ["s"] * 100_001}), "game 2: steps: .* at most 100000"),
        (changed({"start": {}}), "game 2: columns must be a list"),
        (changed({"started_at": "1970-01-01T00:00:00+05:00"}), "started_at"),
        (changed({"won_ms": 5}), "go together"),
        (changed({"created_at": "2027-01-01"}), "created_at: .* with its zone"),
        (changed({"id": "'; DROP TABLE games"}), "game 2: id"),
        (VERSION_1.replace(b'"undos":1', b'"undos":1,"undos":0'), "game 2: .*undos"),
        (VERSION_1 + VERSION_1, "^it is not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(ExportFileError, match=cause):
        read_archive(content)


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
            archive = None
            with suppress(ExportFileError):
                archive = read_archive(changed({field: value}))
            if archive is None:
                continue
            merge(database, archive)
            assert Table(database).resume()["steps"] == 3
            assert statistics(database, "josephine", datetime.now(UTC))["figures"]["all"]["won"]
