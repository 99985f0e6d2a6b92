import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from josephine import deal
from josephine.app.table.table import Table
from josephine.formats.settings import Settings
from josephine.store import schema
from josephine.store.database import FILE_NAME, Database, StoreError, uri_of
from josephine.store.games import GameStore, stored_form
from josephine.store.recovery.opening import open_saves
from josephine.store.schema import MIGRATIONS
from josephine.store.settings import load_settings, save_settings
from tests.support.play import statistics, turn


def test_a_failed_transaction_leaves_nothing(database):
    def create_then_fail():
        with database.transaction():
            GameStore(database).create(deal(1), 1)
            database.execute("INSERT INTO nowhere VALUES (1)")

    with pytest.raises(StoreError, match="no such table"):
        create_then_fail()
    assert GameStore(database).latest() is None


def test_a_commit_is_flushed_from_the_drives_cache_on_macos(database):
    assert database.execute("PRAGMA fullfsync") == [(1,)]
    assert database.execute("PRAGMA checkpoint_fullfsync") == [(1,)]


@pytest.mark.parametrize("path", [r"\\server\share\saves.sqlite3", r"C:\Мои игры\saves.sqlite3"])
def test_the_uri_of_a_windows_path_names_no_host(path):
    uri = urlsplit(uri_of(PureWindowsPath(path)))
    assert (uri.netloc, unquote(uri.path)) == ("", path)


def test_a_folder_may_have_a_name_that_means_something_in_a_uri(tmp_path):
    folder = tmp_path / "Игры #1, 100%41 &mode=ro"
    for _ in range(2):
        database, trouble = open_saves(folder)
        database.close()
        assert trouble is None
    assert (folder / FILE_NAME).stat().st_size


def test_settings_change_one_at_a_time(database):
    save_settings(database, {"language": "ru"})
    save_settings(database, {"four_colour": True})
    assert load_settings(database) == Settings(language="ru", four_colour=True)


def test_a_setting_that_makes_no_sense_is_passed_over(database):
    save_settings(database, {"theme": "pink", "sounds": 1, "fountains": True, "clock": False})
    assert load_settings(database) == Settings(clock=False)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_saves_of_every_format_open_whole(tmp_path, version):
    """A new format needs a dump of its own beside this file, holding these same games."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name(f"format_{version}.sql").read_text("utf-8"))
    database, trouble = open_saves(tmp_path)
    with closing(database):
        table = Table(database)
        game = table.resume()
        assert (trouble, game["deal"], game["moves"], game["elapsed_ms"]) == (None, "7", 2, 9000)
        assert table.playing.redo(turn(game))["piles"]["w"] == ["5D", "KS", "KS"]
        assert load_settings(database).language == "ru"
        figures = statistics(database, "josephine")["figures"]["all"]
        assert (figures["played"], figures["clean"], figures["best_ms"]) == (2, 1, 5000)


def test_a_migration_that_fails_leaves_the_old_format_whole(tmp_path, monkeypatch):
    Database(tmp_path).close()
    broken = (*MIGRATIONS, ("DROP TABLE settings", "INSERT INTO nowhere VALUES (1)"))
    with monkeypatch.context() as future:
        future.setattr(schema, "MIGRATIONS", broken)
        with pytest.raises(StoreError, match="nowhere"):
            Database(tmp_path)
    with closing(Database(tmp_path)) as database:
        assert load_settings(database) == Settings()


@pytest.mark.parametrize("opened_in_format_2", [False, True])
def test_a_win_of_format_1_that_was_played_over_stays_won_and_sets_no_record(
    tmp_path, monkeypatch, opened_in_format_2
):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
        when = "2026-11-01T10:00:00+00:00"
        row = ("3" * 16, "indian", "3", stored_form(deal(3, "indian")), 2, 200, 1000, 1, when, when)
        old.execute(f"INSERT INTO games VALUES ({'?, ' * len(row)} 0)", row)
        old.executemany("INSERT INTO steps VALUES (?, ?, 's', 1000)", [(row[0], 1), (row[0], 2)])
        old.commit()
    if opened_in_format_2:
        with monkeypatch.context() as released:
            released.setattr(schema, "MIGRATIONS", MIGRATIONS[:2])
            Database(tmp_path).close()
    with closing(Database(tmp_path)) as database:
        figures = statistics(database, "indian")["figures"]["all"]
        assert (figures["won"], figures["best_ms"], figures["fewest_moves"]) == (1, None, None)
        assert Table(database).resume(row[0])["moves"] == 2
