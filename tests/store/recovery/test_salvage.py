import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from josephine.store import schema
from josephine.store.database import FILE_NAME, Database
from josephine.store.recovery.opening import open_saves
from josephine.store.schema import MIGRATIONS
from josephine.store.settings import load_settings, save_settings
from tests.support.many_games import copies_of_a_game, save, saved_games

PAGE = 4096
GAMES = copies_of_a_game(100)


@pytest.fixture
def file(tmp_path):
    save(tmp_path, GAMES)
    with closing(Database(tmp_path)) as database:
        save_settings(database, {"theme": "night"})
    return tmp_path / FILE_NAME


def overwrite(file, place, content):
    with file.open("r+b") as opened:
        opened.seek(place)
        opened.write(content)


def carried_over(file):
    """The games after a start that reports the damage, and a second that finds none."""
    database, trouble = open_saves(file.parent)
    database.close()
    assert trouble.kind == "salvaged"
    database, trouble = open_saves(file.parent)
    with closing(database):
        assert trouble is None
        return saved_games(database)


def ids_in(content):
    return {game.id for game in GAMES if f"{game.id}josephine".encode() in content}


def test_a_file_that_is_cut_short_keeps_every_game_that_is_still_in_it(file):
    content = file.read_bytes()
    end = content.index(f"{GAMES[-1].id}josephine".encode()) // PAGE * PAGE
    file.write_bytes(content[:end])
    left, games = ids_in(content[:end]), carried_over(file)
    assert 90 < len(left) < 100
    assert {game.id for game in games} == left
    assert games[:50] == GAMES[:50]
    with closing(Database(file.parent)) as database:
        assert load_settings(database).theme == "night"


def test_a_page_of_noise_costs_the_games_on_it_and_none_after_it(file):
    page = file.read_bytes().index(f"{GAMES[40].id}josephine".encode()) // PAGE
    overwrite(file, page * PAGE, b"\xa5" * PAGE)
    left = ids_in(file.read_bytes())
    assert 90 < len(left) < 100
    assert carried_over(file) == [game for game in GAMES if game.id in left]


def test_games_are_found_without_the_page_that_leads_to_them(file):
    overwrite(file, PAGE, bytes(PAGE))
    assert carried_over(file) == GAMES


@pytest.mark.parametrize("text", [b"SQLite format", b"cursor INTEGER", b"CREATE TABLE steps"])
def test_damage_to_the_header_or_a_definition_costs_nothing(file, text):
    overwrite(file, file.read_bytes().index(text), b"\xff")
    assert carried_over(file) == GAMES


def test_without_the_first_page_the_games_and_their_moves_are_still_found(file):
    overwrite(file, 0, bytes(PAGE))
    assert carried_over(file) == [replace(game, bookmarks=[]) for game in GAMES]


@pytest.mark.parametrize("after_the_id", [b"josephine", b"s 3-f", b"\x02s"])
def test_a_bad_byte_in_a_key_costs_that_game_alone(file, after_the_id):
    key = GAMES[40].id.encode()
    overwrite(file, file.read_bytes().index(key + after_the_id), b"\xff")
    games = carried_over(file)
    assert [game for game in GAMES if game not in games] == [GAMES[40]]


def test_a_win_whose_last_steps_are_lost_keeps_the_first_and_has_no_record(tmp_path):
    [won] = copies_of_a_game(1, won=True)
    save(tmp_path, [won])
    file = tmp_path / FILE_NAME
    last_step = file.read_bytes().index(won.id.encode() + won.cursor.to_bytes(2))
    overwrite(file, last_step // PAGE * PAGE, bytes(PAGE))
    [game] = carried_over(file)
    assert 0 < game.cursor < won.cursor
    assert game.steps == won.steps[: game.cursor]
    assert (game.won_at, game.won_ms, game.won_moves) == (won.won_at, None, None)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_saves_of_every_format_are_salvaged_as_they_would_have_opened(tmp_path, version):
    dump = (Path(__file__).parents[1] / f"format_{version}.sql").read_text("utf-8")
    for name in ("sound", "damaged"):
        (tmp_path / name).mkdir()
        with closing(sqlite3.connect(tmp_path / name / FILE_NAME)) as old:
            old.executescript(dump)
    overwrite(tmp_path / "damaged" / FILE_NAME, 0, b"noise")
    with closing(Database(tmp_path / "sound")) as sound:
        assert carried_over(tmp_path / "damaged" / FILE_NAME) == saved_games(sound)


def test_a_column_of_a_later_format_is_carried_over(file, monkeypatch):
    later = (*MIGRATIONS, ("ALTER TABLE games ADD COLUMN extra INTEGER",))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    with closing(Database(file.parent)) as database:
        database.execute("UPDATE games SET extra = 5")
    overwrite(file, 0, b"noise")
    assert carried_over(file) == GAMES
    with closing(Database(file.parent)) as database:
        assert database.execute("SELECT DISTINCT extra FROM games") == [(5,)]
