import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from josephine import deal
from josephine.service.table import Table, Turn
from josephine.store.database import FILE_NAME, Database, StoreError
from josephine.store.games import GameStore
from josephine.store.settings import Settings, load_settings, save_settings

FORMAT_1 = Path(__file__).with_name("format_1.sql")


def test_a_failed_transaction_leaves_nothing(database):
    def create_then_fail():
        with database.transaction():
            GameStore(database).create(deal(1), 1)
            database.execute("INSERT INTO nowhere VALUES (1)")

    with pytest.raises(StoreError, match="no such table"):
        create_then_fail()
    assert GameStore(database).latest() is None


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list " * 20)
    with pytest.raises(StoreError, match=f"{FILE_NAME}: file is not a database"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list " * 20


def test_saves_from_a_newer_release_are_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Josephine"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_settings_change_one_at_a_time(database):
    save_settings(database, {"language": "ru"})
    save_settings(database, {"four_colour": True})
    assert load_settings(database) == Settings(language="ru", four_colour=True)


def test_a_game_saved_in_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(FORMAT_1.read_text(encoding="utf-8"))
    with closing(Database(tmp_path)) as database:
        table = Table(database)
        game = table.resume()
        assert (game["deal"], game["moves"], game["elapsed_ms"]) == ("7", 2, 9000)
        assert (game["level"], game["daily"], game["assisted"]) == (None, None, False)
        assert table.redo(Turn(game["id"], game["revision"], 0))["piles"]["w"] == ["5D", "KS", "KS"]
        assert load_settings(database) == Settings(language="ru")
