from contextlib import closing
from itertools import islice, zip_longest

import pytest

from josephine import Game, Position
from josephine.app.saves.importing import importing
from josephine.store.database import Database, connect
from josephine.store.games import GameStore
from josephine.store.staging import adding_long_game, clearing
from josephine.work import finish
from tests.support.many_games import copies_of_a_game, file_of, long_game, put, saved_games

SAVED = long_game(2500)
GAME = Game(Position.from_dict(SAVED.start), SAVED.steps, 2000)


def adding(database, game_id=SAVED.id):
    return adding_long_game(database, game_id, GAME, None, None, None)


def test_a_long_game_appears_whole_as_practice(database):
    games = GameStore(database)
    assert {games.has_row(SAVED.id) for _ in adding(database)} == {False}
    record, game = games.latest(), games.replay(SAVED.id)
    assert (record.id, record.practice, record.begun) == (SAVED.id, True, False)
    assert (game.steps, game.cursor) == (GAME.steps, 2000)


def test_it_needs_no_folder_for_saves_in_memory(tmp_path):
    with closing(Database(tmp_path / "nowhere", connect(None))) as database:
        finish(adding(database))
        assert GameStore(database).has_row(SAVED.id)


def test_a_cancelled_one_is_cleared_and_one_under_way_is_not(database):
    work = adding(database)
    while not database.execute("SELECT 1 FROM steps LIMIT 1"):
        next(work)
    finish(clearing(database))
    assert database.execute("SELECT 1 FROM steps LIMIT 1")
    work.close()
    finish(clearing(database))
    assert database.execute("SELECT 1 FROM games UNION SELECT 1 FROM steps") == []


@pytest.mark.parametrize("head_start", range(0, 45, 4))
def test_an_import_and_two_links_of_one_game_at_once_leave_it_there_once(database, head_start):
    games = [SAVED, *copies_of_a_game(3)]
    work = importing(database, file_of(games))
    list(islice(work, head_start))
    list(zip_longest(work, adding(database), adding(database)))
    assert sorted(game.id for game in saved_games(database)) == sorted(game.id for game in games)
    assert database.execute("SELECT count(*) FROM batches") == [(0,)]
    finish(clearing(database))
    assert database.execute("SELECT count(*) FROM games") == [(4,)]
    assert GameStore(database).replay(SAVED.id).steps == GAME.steps


def test_the_game_played_last_is_found_without_reading_the_others(database):
    """The last transaction of an import looks for it, and must be short."""
    put(database, games := copies_of_a_game(200))
    instructions = []
    database._connection.set_progress_handler(lambda: instructions.append(1), 1)
    assert GameStore(database).latest().id == games[-1].id
    assert len(instructions) < 1000
