from contextlib import closing

import pytest

from josephine.app.saves import transfer
from josephine.app.saves.archive import Archive
from josephine.app.saves.packed_games import PackedGames
from josephine.app.saves.transfer import gather, merge
from josephine.store import staging
from josephine.store.database import Database
from josephine.store.history import outcomes, past_games
from josephine.store.recovery.opening import open_saves
from josephine.store.saved_games import put_game
from josephine.work import finish
from tests.support.many_games import copies_of_a_game
from tests.support.play import play

GAMES = copies_of_a_game(12)
ARCHIVE = Archive(PackedGames(GAMES), {})


@pytest.fixture
def importer(database):
    with closing(Database(database.path.parent)) as second_connection:
        yield second_connection


def test_moves_are_saved_during_an_import_which_appears_all_at_once(
    table, database, importer, monkeypatch
):
    games_seen = []

    def move_during_the_pause(seconds):
        play(table, table.resume(), "s")
        games_seen.append(
            (len(gather(database).games), len(finish(past_games(database, "all", None))))
        )

    monkeypatch.setattr(staging, "_LONGEST_HOLD", -1)
    monkeypatch.setattr(staging.time, "sleep", move_during_the_pause)
    merge(importer, ARCHIVE)
    assert games_seen == [(1, 1)] * 6
    assert list(gather(database).games)[:-1] == GAMES
    assert table.resume()["moves"] == 6


def test_a_game_that_appears_here_during_the_import_is_not_doubled(database, importer, monkeypatch):
    monkeypatch.setattr(staging, "_LONGEST_HOLD", -1)
    monkeypatch.setattr(staging.time, "sleep", lambda _: put_game(database, GAMES[0]))
    assert merge(importer, ARCHIVE) == {"added": 11, "updated": 0, "known": 1}
    assert gather(database).games == [*GAMES[1:], GAMES[0]]
    assert database.execute("SELECT count(*) FROM games") == [(12,)]


def test_an_import_that_runs_out_of_memory_leaves_no_steps_behind(database, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(transfer, "save_settings", fail)
    with pytest.raises(MemoryError):
        merge(database, ARCHIVE)
    for name in ("games", "steps", "bookmarks"):
        assert database.execute(f"SELECT * FROM {name}") == []


def test_what_a_killed_import_left_is_cleared_by_the_next(database):
    staging.write_ahead(database, GAMES)
    assert gather(database).games == []
    assert outcomes(database, "josephine") == []
    merge(database, Archive(PackedGames(GAMES[:1]), {}))
    assert database.execute("SELECT DISTINCT game FROM steps") == [(GAMES[0]["id"],)]
    assert database.execute("SELECT id FROM games") == [(GAMES[0]["id"],)]


def test_a_file_that_loses_its_end_after_an_import_keeps_the_earlier_games(tmp_path):
    games = copies_of_a_game(40, won=True)
    with closing(Database(tmp_path)) as database:
        merge(database, Archive(PackedGames(games), {}))
    content = database.path.read_bytes()
    database.path.write_bytes(content[: len(content) * 3 // 4])
    with closing(open_saves(tmp_path)[0]) as database:
        assert list(gather(database).games)[:20] == games[:20]
