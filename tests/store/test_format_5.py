"""Format 4 could hold several rows of one game, and gave the hard daily no level."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from josephine.store.database import FILE_NAME
from josephine.store.recovery.opening import open_saves
from tests.support.many_games import saved_games

GAME, WON, NEW = "fd8a2a4451e465bc", "0b6f1c52a9d3e784", "1" * 16
BATCH = 77


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as connection:
        connection.executescript(Path(__file__).with_name("format_4.sql").read_text("utf-8"))
        yield connection


def add_in_batch(old, key):
    """Add a row as an import did: the unfinished game with a fourth step, and a bookmark on it."""
    old.executescript(f"""
        CREATE TEMP TABLE copy AS SELECT * FROM games WHERE id = '{GAME}';
        UPDATE copy SET id = '{key}', added_in = {BATCH}, replaced_in = NULL, recency = recency + 9;
        INSERT INTO games SELECT * FROM copy;
        DROP TABLE copy;
        INSERT INTO steps SELECT '{key}', number, moves, elapsed_ms FROM steps
            WHERE game = '{GAME}';
        INSERT INTO steps VALUES ('{key}', 4, 's', 5000);
        INSERT INTO bookmarks VALUES ('{key}', 4);
    """)


@pytest.mark.parametrize("is_damaged", [False, True])
@pytest.mark.parametrize(
    ("batch", "games"),
    [
        ("import", {WON: (1, []), GAME: (3, [1])}),
        ("abandoned", {WON: (1, []), GAME: (3, [1])}),
        ("finished", {WON: (1, []), GAME: (4, [4]), NEW: (4, [4])}),
    ],
)
def test_each_game_keeps_the_row_that_was_in_use(old, tmp_path, batch, games, is_damaged):
    add_in_batch(old, NEW)
    add_in_batch(old, f"{GAME}0a1b2c3d")
    old.execute("UPDATE games SET replaced_in = ? WHERE id = ?", (BATCH, GAME))
    if batch != "finished":
        old.execute("INSERT INTO batches VALUES (?, ?)", (BATCH, batch))
    old.close()
    if is_damaged:
        with (tmp_path / FILE_NAME).open("r+b") as file:
            file.write(b"noise")
    database, trouble = open_saves(tmp_path)
    with closing(database):
        assert bool(trouble) == is_damaged
        assert {g.id: (len(g.steps), g.bookmarks) for g in saved_games(database)} == games
        steps = sum(count for count, _ in games.values())
        assert database.execute("SELECT count(*) FROM steps") == [(steps,)]


def test_the_hard_daily_gets_its_level_even_if_it_is_deleted(old, tmp_path):
    old.execute("UPDATE games SET level = NULL, daily = '2027-01-05' WHERE id = ?", (GAME,))
    for number, game in enumerate(
        ['{"daily": "2027-01-05", "level": null}', '{"daily": null, "level": null}']
    ):
        old.execute("INSERT INTO deleted_games VALUES (?, ?, 0, '')", (number, game))
    old.close()
    with closing(open_saves(tmp_path)[0]) as database:
        assert {game.id: game.level for game in saved_games(database)} == {GAME: "hard", WON: None}
        deleted = database.execute("SELECT game FROM deleted_games ORDER BY id")
        assert [json.loads(game)["level"] for (game,) in deleted] == ["hard", None]
