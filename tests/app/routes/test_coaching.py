import pytest

from josephine.app.saves.exporting import exporting
from josephine.app.table.table import Table
from josephine.solver.backends.native import NATIVE, wait_for_kernel
from josephine.work import finish
from tests.support.client import Client
from tests.support.fallible_games import fallible_game
from tests.support.play import open_shared
from tests.support.positions import layout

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
    assert client.post("daily", {"date": "2027-02-30", "level": "hard"})[0] == 400
    assert client.post("games/x/ask", {"revision": 0, "question": "why"})[0] == 400


def hints_counted(client):
    return client.database.execute("SELECT sum(hints) FROM games")[0][0]


def test_a_warning_counts_as_a_hint_and_silence_does_not(client):
    game = client.lay_out(layout("4C 8H", "9H", "5C", "KC", "KC", "KD", "KD", "KH"))
    warning = client.answer(game, "hint", before_draw=True)
    assert warning["combination"]["payoff"]["gain"] == "empties_column"
    assert hints_counted(client) == 1
    game = client.get("deal", deal="7")
    while (hint := client.answer(game, "hint"))["purpose"] != "draw":
        game = client.play_shown(game, hint["move"])
    counted = hints_counted(client)
    assert client.answer(game, "hint", before_draw=True) is None
    assert hints_counted(client) == counted
    assert not client.get("resume")["assisted"]


def test_help_answers_for_the_step_that_is_looked_at(client):
    played = fallible_game(1346721, slips=0.35)
    game = open_shared(Table(client.database), played)
    assert client.answer(game, "ask", question="outlook")["verdict"] == "lost"
    assert client.answer(game, "ask", question="outlook", step=4)["verdict"] == "winnable"
    assert client.answer(game, "hint", step=4)["move"]["cards"] == ["5S"]
    assert client.answer(game, "ask", question="outlook", step=10**6)["verdict"] == "lost"


def test_the_commonest_mistake_counts_each_game_once_and_survives_export(client, other):
    def reviewed(client, number, slips):
        game = client.get("deal", deal=str(number))
        for move, *_ in fallible_game(number, slips=slips, most_steps=8).steps[game["moves"] :]:
            target = None if move.source == "s" else move.target
            game = client.turn(game, "play", source=move.source, count=move.count, target=target)
        return client.answer(game, "ask", question="review")

    assert "habit" not in reviewed(client, 1346721, 0.35)
    assert "habit" not in reviewed(client, 1346721, 0.35)
    assert "habit" not in reviewed(client, 1023535, 0.2)
    elsewhere = Client(other, NATIVE)
    assert elsewhere.post("import", finish(exporting(client.database))["text"].encode())[0] == 200
    habit = reviewed(elsewhere, 1008753, 0.2)["habit"]
    assert habit == {"mistake": "early_draw", "count": 2, "total": 3}
