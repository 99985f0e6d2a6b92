import pytest

from josephine.solver.backends.native import wait_for_kernel
from tests.support.client import Client

pytestmark = pytest.mark.usefixtures("compiled_solver")


def test_a_hint_to_draw_does_not_name_the_card(client):
    game = client.get("deal", deal="100001")
    while (hint := client.answer(game, "hint"))["purpose"] != "draw":
        game = client.play_shown(game, hint["move"])
    assert hint["move"] == {"source": "s", "target": "w", "cards": [None], "onto": None}
    assert not client.get("resume")["assisted"]


def test_the_outlook_gives_no_move_away_and_marks_the_game(client):
    game = client.get("deal", deal="7")
    assert client.answer(game, "ask", question="outlook") == {"verdict": "winnable", "move": None}
    assert client.get("resume")["assisted"]


def asking(client, game, **body):
    body = {"revision": game["revision"], "question": "outlook", **body}
    return client.app.call(f"games/{game['id']}/ask", body)


def test_moves_are_played_while_the_solver_thinks_and_an_old_question_is_refused(client):
    game = client.get("deal", deal="100012")  # undecided after many seconds
    assert not asking(client, game).is_done
    move = client.app.call(f"games/{game['id']}/play", {"revision": 0, "source": "s"})
    assert (move.is_done, move.status) == (True, 200)
    assert asking(client, game).status == 409


def test_the_newest_question_replaces_the_one_before_which_then_waits_its_turn(client):
    hard, easy = client.get("deal", deal="100012"), client.get("deal", deal="7")
    first, second = asking(client, hard), asking(client, easy)
    assert asking(client, hard, again=True).body["state"] == "thinking"
    assert client.finish(first)[1]["state"] == "thinking"
    client.finish(second)
    assert client.answer(easy, "ask", question="outlook", again=True)["verdict"] == "winnable"
    assert not asking(client, hard, again=True).is_done


def test_a_question_is_put_off_while_the_solver_loads_and_marks_nothing(database):
    class Loading:
        loaded = None

        def kernel(self):
            return self.loaded

    client = Client(database, backend := Loading())
    game = client.get("deal", deal="7")
    assert client.turn(game, "hint") == asking(client, game).body == {"state": "preparing"}
    assert not client.get("resume")["assisted"]
    backend.loaded = wait_for_kernel()
    assert client.turn(game, "hint")["answer"]["move"]


def test_a_bad_date_or_question_is_refused(client):
    assert client.post("daily", {"date": "2027-02-30"})[0] == 400
    assert client.post("games/x/ask", {"revision": 0, "question": "why"})[0] == 400
