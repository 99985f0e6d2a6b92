import sqlite3
from contextlib import closing

import pytest

from josephine.app.table.table import Table
from josephine.store.database import FILE_NAME, Database, StoreError
from josephine.store.recovery.opening import open_saves
from tests.support.play import play


def drop_a_table(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DROP TABLE steps")


DAMAGE = {
    "no database": lambda path: path.write_text("a shopping list " * 20),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "a page of noise": lambda path: path.write_bytes(
        path.read_bytes()[:4096] + b"\xa5" * 4096 + path.read_bytes()[8192:]
    ),
    "a table gone": drop_a_table,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_saves_are_set_aside_whole_each_time(tmp_path, damage):
    kept = {}
    for _ in range(2):
        with closing(Database(tmp_path)) as database:
            play(Table(database), Table(database).resume(), "s")
        DAMAGE[damage](tmp_path / FILE_NAME)
        content = (tmp_path / FILE_NAME).read_bytes()
        database, trouble = open_saves(tmp_path)
        with closing(database):
            kind = "salvaged" if damage in ("cut short", "a table gone") else "set_aside"
            assert (trouble.kind, Table(database).resume()["moves"]) == (kind, 0)
        kept[trouble.path] = content
    assert {str(path): path.read_bytes() for path in tmp_path.glob("*damaged*3")} == kept
    assert len(kept) == 2


def test_sound_saves_bring_no_trouble_even_while_in_use(table, tmp_path):
    play(table, table.resume(), "s")
    database, trouble = open_saves(tmp_path)
    with closing(database):
        assert (trouble, Table(database).resume()["moves"]) == (None, 1)


@pytest.mark.parametrize("opener", [open_saves, Database])
def test_saves_from_a_newer_release_are_left_alone(tmp_path, opener):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Josephine"):
        opener(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
