import json
import sqlite3
from contextlib import closing

import pytest

from josephine.hosts.server.api import BYTES
from josephine.store.database import FILE_NAME
from tests.support.many_games import EXPORT
from tests.support.server import Server

WON, UNFINISHED = GAMES = json.loads(EXPORT.read_bytes())["games"]
TEXTS = ("variant", "deal", "level", "daily", "start", "created_at", "started_at", "won_at")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("saves")) as running:
        yield running
        assert "Traceback" not in running.kill()


@pytest.fixture
def outsider(server):
    with closing(sqlite3.connect(server.folder / FILE_NAME, isolation_level=None)) as connection:
        yield connection


def import_the_backup(server):
    response, answer = server.fetch("/api/import", EXPORT.read_bytes(), {"Content-Type": BYTES})
    assert response.status == 200, answer
    return json.loads(answer)


def exported(server):
    status, answer = server.post("export", {})
    assert status == 200, answer
    games = json.loads(answer["text"])["games"]
    return sorted(games, key=lambda game: game["id"] != WON["id"]), answer["damaged"]


@pytest.mark.parametrize("column", [*TEXTS, "cursor", "won_ms", "moves"])
def test_a_byte_that_is_not_utf_8_costs_one_game_and_a_backup_mends_it(server, outsider, column):
    import_the_backup(server)
    table, key = ("steps", "number = 9 AND game") if column == "moves" else ("games", "id")
    outsider.execute(
        f"UPDATE {table} SET {column} = CAST(x'ff' AS TEXT) || coalesce({column}, '')"
        f" WHERE {key} = ?",
        [WON["id"]],
    )
    status, history = server.post("history", {})
    assert (status, UNFINISHED["id"] in json.dumps(history)) == (200, True)
    assert server.post("statistics", {"variant": "josephine"})[0] == 200
    # The file does not hold the variant apart from the start.
    assert exported(server) == ((GAMES, []) if column == "variant" else ([UNFINISHED], [WON["id"]]))
    assert import_the_backup(server) == {"added": 0, "updated": 1, "known": 1}
    assert exported(server) == (GAMES, [])


def test_locked_saves_are_called_busy_and_the_same_request_then_works(server, outsider):
    outsider.execute("BEGIN IMMEDIATE")
    status, answer = server.post("settings", {"theme": "night"})
    assert (status, answer["error"]) == (503, "busy")
    assert answer["message"].endswith("another program has locked them")
    outsider.rollback()
    server.choose(theme="night")
