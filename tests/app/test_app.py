import subprocess
import sys
from pathlib import Path

from josephine.app.routes import ROUTES
from scripts import wire
from tests.support.client import Client


def test_the_whole_game_runs_with_no_server_no_numba_and_no_thread(tmp_path):
    command = [sys.executable, "-m", "tests.support.app_alone", str(tmp_path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("played, reviewed, exported, imported\n", "")


def test_with_no_back_end_the_game_plays_and_the_coach_says_why_not(database):
    client = Client(database, None)
    game = client.turn(client.get("resume"), "play", source="s")
    assert client.get("wake") is None
    status, failure = client.post(f"games/{game['id']}/hint", {"revision": 1})
    assert (status, failure["error"]) == (503, "no_solver")


def test_a_request_sent_again_gets_its_first_answer_and_does_nothing(client):
    game = client.post("deal", {}, "once")[1]
    assert client.post("deal", {}, "once")[1] == game != client.post("deal", {})[1]

    draw = f"games/{game['id']}/play", {"revision": 0, "source": "s"}
    assert client.post(*draw, "once") == client.post(*draw, "once")
    assert client.post("resume", {"id": game["id"]})[1]["moves"] == 1

    client.post("settings", {"theme": "night"}, "once")
    client.choose(theme="contrast")
    client.post("settings", {"theme": "night"}, "once")
    assert client.setup()["settings"]["theme"] == "contrast"


def test_a_request_that_failed_can_be_sent_again(client):
    game = client.get("deal", deal="7")
    undo = f"games/{game['id']}/undo", {"revision": 1}
    assert client.post(*undo, "key")[0] == 409
    client.turn(game, "play", source="s")
    assert client.post(*undo, "key")[0] == 200


def test_no_name_or_body_makes_a_call_raise(client):
    names = [name.format(game_id="0") for name in ROUTES] + ["", "games", "games/0/none", "a/b/c/d"]
    for name in names:
        for body in (None, [], b"\xff", {"\ud800": 1}, {"id": "\ud800"}, {"revision": 0.0}):
            status, answer = client.post(name, body)
            assert 400 <= status < 500 or name in ("setup", "decode"), (name, body, answer)


def test_a_fault_of_the_programs_own_is_answered_and_logged(client, monkeypatch, caplog):
    monkeypatch.setattr("josephine.app.table.table.Table.resume", lambda *_: 1 / 0)
    status, answer = client.post("resume", {})
    assert (status, answer["error"]) == (500, "unexpected")
    assert "ZeroDivisionError" in caplog.text


def test_the_pages_types_are_those_of_the_routes():
    is_fresh = wire.FILE.read_text(encoding="utf-8") == wire.wire_js()
    assert is_fresh, "run .venv/bin/python -m scripts.wire"
