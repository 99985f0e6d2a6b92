import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.many_games import EXPORT

WON, UNFINISHED = GAMES = json.loads(EXPORT.read_bytes())["games"]
TEXTS = ("variant", "deal", "level", "daily", "start", "created_at", "started_at", "won_at")


@pytest.fixture
def outsider(client):
    with closing(sqlite3.connect(client.database.path, isolation_level=None)) as connection:
        yield connection


def import_the_backup(client):
    status, answer = client.post("import", EXPORT.read_bytes())
    assert status == 200, answer
    return answer


def exported(client):
    status, answer = client.post("export", {})
    assert status == 200, answer
    games = json.loads(answer["text"])["games"]
    return sorted(games, key=lambda game: game["id"] != WON["id"]), answer["damaged"]


@pytest.mark.parametrize("column", [*TEXTS, "cursor", "won_ms", "moves"])
def test_a_byte_that_is_not_utf_8_costs_one_game_and_a_backup_mends_it(client, outsider, column):
    import_the_backup(client)
    table, key = ("steps", "number = 9 AND game") if column == "moves" else ("games", "id")
    outsider.execute(
        f"UPDATE {table} SET {column} = CAST(x'ff' AS TEXT) || coalesce({column}, '')"
        f" WHERE {key} GLOB ? || '*'",
        [WON["id"]],
    )
    status, history = client.post("history", {})
    assert (status, UNFINISHED["id"] in json.dumps(history)) == (200, True)
    assert client.post("statistics", {"variant": "josephine"})[0] == 200
    # The file does not hold the variant apart from the start.
    assert exported(client) == ((GAMES, []) if column == "variant" else ([UNFINISHED], [WON["id"]]))
    assert import_the_backup(client) == {"added": 0, "updated": 1, "known": 1}
    assert exported(client) == (GAMES, [])


def test_locked_saves_are_called_busy_and_the_same_request_then_works(client, outsider):
    outsider.execute("BEGIN IMMEDIATE")
    status, answer = client.post("settings", {"theme": "night"})
    assert (status, answer["error"]) == (503, "busy")
    assert answer["message"].endswith("another program has locked them")
    outsider.rollback()
    client.choose(theme="night")
