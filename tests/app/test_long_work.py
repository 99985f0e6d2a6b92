"""Long requests run in slices, between which other players move."""

import pytest

from josephine.store.games import LONG_GAME
from tests.support.client import Client
from tests.support.long_work import SLOW_DEAD_END, shuffling_link
from tests.support.many_games import copies_of_a_game, save

LONG_LINK = shuffling_link(4 * LONG_GAME)


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    """So that no test depends on the computer's speed."""
    monkeypatch.setattr("josephine.app.jobs.perf_counter", iter(range(10**9)).__next__)
    monkeypatch.setattr("josephine.app.jobs._SLICE", 1.5)


@pytest.fixture
def requests(client, other):
    save(other.path.parent, copies_of_a_game(40, won=True))
    file = Client(other, None).get("export")["text"].encode()
    return {"link": ("link", LONG_LINK), "import": ("import", file)}


def listed(client):
    return [game["id"] for game in client.get("history")]


@pytest.mark.parametrize("kind", ["link", "dead end", "import"])
def test_moves_are_answered_at_once_while_progress_rises(client, requests, kind):
    if kind == "dead end":
        stuck = client.get("link", **SLOW_DEAD_END)
        requests[kind] = f"games/{stuck['id']}/ending", {"revision": stuck["revision"]}
    game = client.turn(client.get("deal", deal="7"), "play", source="s")
    reply, shares = client.app.call(*requests[kind], "long"), []
    while not reply.is_done:
        shares.append(client.get("progress", key="long")["progress"])
        if len(shares) < 20:
            action = "undo" if game["can_undo"] else "redo"
            turn = client.app.call(f"games/{game['id']}/{action}", {"revision": game["revision"]})
            assert (turn.is_done, turn.status) == (True, 200)
            game = turn.body
        client.app.work()
    assert reply.status == 200
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
    assert client.get("progress", key="long")["progress"] is None


@pytest.mark.parametrize("kind", ["link", "import"])
@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_cancelled_work_changes_nothing_and_a_repeat_does_not_restart_it(
    client, requests, kind, share
):
    game = client.turn(client.get("deal", deal="7"), "play", source="s")
    reply = client.app.call(*requests[kind], "long")
    while reply.progress < share and not reply.is_done:
        client.app.work()
    client.get("cancel", key="long")
    assert (reply.status, reply.body["error"]) == (409, "cancelled")
    assert client.post(*requests[kind], "long")[0] == 409
    assert listed(client) == [client.get("resume")["id"]] == [game["id"]]
    assert client.post(*requests[kind], "anew")[0] == 200


def test_a_repeat_joins_the_work_under_way(client):
    assert client.app.call("link", LONG_LINK, "key") is client.app.call("link", LONG_LINK, "key")


def test_a_long_game_is_replayed_in_slices_after_a_restart(client, database):
    game = client.get("link", **LONG_LINK)
    later = Client(database, None)
    reply = later.app.call(f"games/{game['id']}/undo", {"revision": game["revision"]})
    assert not reply.is_done
    assert later.finish(reply)[1]["moves"] == game["moves"] - 1
    assert later.get("link", **LONG_LINK)["id"] == game["id"]


def test_a_long_game_that_is_damaged_says_so(client, database):
    game = client.get("link", **LONG_LINK)
    database.execute("UPDATE steps SET moves = '1-2x9' WHERE number = ?", game["moves"])
    assert Client(database, None).post("resume", {})[1]["error"] == "damaged_game"


def before_the_dead_end(client):
    """The game, and the body of the move that ends it."""
    moves, _, last = SLOW_DEAD_END["moves"].rpartition(".")
    source, target = last.split("-")
    game = client.get("link", **{**SLOW_DEAD_END, "moves": moves})
    assert game["status"] == "playing"
    return game, {"source": source, "target": target}


def test_a_move_into_a_slow_dead_end_is_answered_at_once_and_the_verdict_follows(client):
    game, move = before_the_dead_end(client)
    played = client.app.call(
        f"games/{game['id']}/play", {"revision": game["revision"], **move}
    ).body
    assert (played["status"], played["searching"]) == ("playing", True)
    ending = client.turn(played, "ending")
    assert (ending["status"], client.get("history")[0]["result"]) == ("no_progress", "lost")
    assert ending["score"]["home"] == client.get("history")[0]["score"] > 0
    assert "searching" not in client.get("view", id=game["id"])


def test_the_search_stops_when_the_game_moves_on(client):
    game, move = before_the_dead_end(client)
    played = client.turn(game, "play", **move)
    ending = client.app.call(f"games/{game['id']}/ending", {"revision": played["revision"]})
    client.turn(played, "undo")
    assert not client.app.work()
    assert ending.body["status"] == "playing"
