import json

import pytest

from josephine.formats.links import link_to
from josephine.solver.backends.native import wait_for_kernel
from tests.support.client import Client
from tests.support.fallible_games import fallible_game
from tests.support.positions import TWO_TRAP

pytestmark = pytest.mark.usefixtures("compiled_solver")


def asking(client, game, action, key=""):
    return client.app.call(f"games/{game['id']}/{action}", {"revision": game["revision"]}, key)


def test_a_hint_to_draw_does_not_name_the_card(client):
    game = client.get("deal", deal="100001")
    while (hint := client.turn(game, "hint"))["purpose"] != "draw":
        game = client.play_shown(game, hint["move"])
    assert hint["move"] == {
        "source": "s",
        "target": "w",
        "cards": [None],
        "onto": None,
        "leaves": 71,
        "lands": 0,
    }
    assert not client.get("resume")["assisted"]


@pytest.mark.parametrize("action", ["rescue", "winning", "solution", "review"])
def test_help_that_reads_the_stock_marks_the_game(client, action):
    assert client.turn(client.get("deal", deal="7"), action)
    assert client.get("resume")["assisted"]


def test_being_watched_marks_a_game_only_once_it_is_warned(client):
    client.choose(auto_moves="off")
    game = client.lay_out(TWO_TRAP)
    assert client.turn(game, "warning") is None
    assert not client.get("resume")["assisted"]
    game = client.turn(game, "play", source="7", target="f")
    assert client.turn(game, "warning") == {"last": 1, "last_winnable": 0, "first_lost": 1}
    assert client.get("resume")["assisted"]


def test_the_warning_of_a_deal_that_was_never_winnable_marks_nothing(client):
    assert client.turn(client.get("deal", deal="100001"), "warning")["first_lost"] == 0
    assert not client.get("resume")["assisted"]


def test_moves_are_played_while_the_solver_thinks_and_an_old_question_is_refused(client):
    game = client.get("deal", deal="100012")  # undecided after many seconds
    wait_for_kernel()
    assert not asking(client, game, "winning").is_done
    move = client.app.call(f"games/{game['id']}/play", {"revision": 0, "source": "s"})
    assert (move.is_done, move.status) == (True, 200)
    assert asking(client, game, "winning").status == 409


def test_a_question_waits_until_the_one_before_is_answered_or_cancelled(client):
    hard, easy = client.get("deal", deal="100012"), client.get("deal", deal="7")
    first, second = asking(client, hard, "winning", "hard"), asking(client, easy, "winning")
    for _ in range(10):
        client.app.work()
    assert (second.is_done, second.progress) == (False, 0)
    client.app.call("cancel", {"key": "hard"})
    assert client.finish(second)[1]["verdict"] == "winnable"
    assert first.status == 409


def test_a_question_waits_while_the_solver_loads_and_marks_nothing_yet(database):
    class Loading:
        loaded = None

        def kernel(self):
            return self.loaded

    client = Client(database, backend := Loading())
    reply = asking(client, client.get("deal", deal="7"), "winning", "key")
    assert client.get("progress", key="key") == {"progress": 0, "is_preparing": True}
    assert not client.get("resume")["assisted"]
    backend.loaded = wait_for_kernel()
    assert client.finish(reply)[1]["move"]
    assert client.get("progress", key="key") == {"progress": None, "is_preparing": False}


def test_a_bad_date_is_refused(client):
    assert client.post("daily", {"date": "2027-02-30", "level": "easy"})[0] == 400


def test_help_answers_for_the_step_that_is_looked_at(client):
    game = client.get("link", **link_to(fallible_game(1346721, slips=0.35), "1346721"))
    assert client.turn(game, "winning")["verdict"] == "lost"
    assert client.turn(game, "winning", step=4)["verdict"] == "winnable"
    assert client.turn(game, "hint", step=4)["move"]["cards"] == ["5S"]
    assert client.turn(game, "winning", step=10**6)["verdict"] == "lost"


@pytest.mark.parametrize("earlier", ["live_outlook", "guarded", "warn_before_draw"])
def test_each_earlier_way_of_being_warned_carries_over_from_an_export(client, earlier):
    settings = {"live_outlook": False, "guarded": False, "warn_before_draw": False, earlier: True}
    file = {"format": "josephine-saves", "version": 1, "settings": settings, "games": []}
    assert client.post("import", json.dumps(file).encode())[0] == 200
    assert client.setup()["settings"]["guarded"]
