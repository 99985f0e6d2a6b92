import json

import pytest

from benchmarks.solver.beginner import beginners_game
from josephine.formats.links import link_to
from josephine.solver.backends.native import NATIVE
from josephine.store.mistakes import mistake_counts
from tests.support.client import Client
from tests.support.oracle import gesture_of

pytestmark = pytest.mark.usefixtures("compiled_solver")

DRAW = {"source": "s", "count": 1, "target": None}


def opened(client, number):
    return client.get("link", **link_to(beginners_game("josephine", number), str(number)))


def played(client, number):
    """Play the beginner's game as the player's own, so that it counts."""
    game = client.get("deal", deal=str(number))
    for move, *_ in beginners_game("josephine", number).steps[game["moves"] :]:
        target = None if move.source == "s" else move.target
        game = client.turn(game, "play", source=move.source, count=move.count, target=target)
    return game


def verdict(client, game, moment, *gestures):
    return client.turn(game, "try", step=moment["step"], gestures=list(gestures))["verdict"]


def test_the_curve_can_be_had_in_outline_first(client):
    game = opened(client, 1099080)
    rough, whole = client.turn(game, "chances", samples=2), client.turn(game, "review")
    assert len(rough["chances"]) == len(whole["chances"]) == game["steps"] + 1
    assert rough["chances"][0] == whole["chances"][0] > rough["chances"][10] > 0


@pytest.mark.parametrize("number", [1099080, 1152504, 2406627])
def test_a_try_goes_on_along_the_better_line_and_misses_with_the_played_move(client, number):
    game = opened(client, number)
    for moment in client.turn(game, "review")["moments"]:
        line = [gesture_of(frame["move"]) for frame in moment["better"]]
        verdicts = [verdict(client, game, moment, *line[:n]) for n in range(len(line) + 1)]
        assert verdicts == ["go_on"] * len(line) + ["found"]
        assert verdict(client, game, moment, gesture_of(moment["played"])) == "missed"
    assert client.get("resume")["revision"] == game["revision"]


def test_a_move_that_changes_nothing_gets_go_on_until_a_draw_spoils_the_chance(client):
    game = opened(client, 1419201)
    moment = client.turn(game, "review")["moments"][0]
    assert (moment["step"], moment["idea"]) == (88, "waste_first")
    between_twins = {"source": "7", "count": 3, "target": "3"}
    assert verdict(client, game, moment, between_twins) == "go_on"
    assert verdict(client, game, moment, between_twins, DRAW) == "missed"
    waste_up = {"source": "w", "count": 1, "target": "f"}
    assert verdict(client, game, moment, between_twins, waste_up) == "good"


def test_a_try_shows_its_table_and_refuses_what_the_rules_do(client):
    game = opened(client, 1099080)
    step = client.turn(game, "review")["moments"][0]["step"]
    before = client.turn(game, "try", step=step, gestures=[])
    assert before["piles"] == client.turn(game, "look", step=step - 1)["piles"]
    after = client.turn(game, "try", step=step, gestures=[DRAW])
    assert len(after["piles"]["s"]) == len(before["piles"]["s"]) - 1
    assert after["trail"][0]["source"] == "s"
    body = {"revision": game["revision"], "step": step}
    illegal = {"source": "1", "count": 1, "target": "1"}
    assert client.post(f"games/{game['id']}/try", {**body, "gestures": [illegal]})[0] == 422
    assert client.post(f"games/{game['id']}/try", {**body, "step": 9999, "gestures": []})[0] == 404


def test_the_commonest_mistake_counts_each_game_once_and_survives_export(client, other):
    first = played(client, 2406627)
    assert client.turn(first, "review")["habit"] is client.turn(first, "review")["habit"] is None
    assert client.turn(played(client, 1099080), "review")["habit"] is None
    elsewhere = Client(other, NATIVE)
    assert elsewhere.post("import", client.get("export")["text"].encode())[0] == 200
    habit = elsewhere.turn(played(elsewhere, 1237312), "review")["habit"]
    assert habit == {"idea": "win_a_column", "count": 2, "total": 3}


def test_a_mistake_saved_under_its_earlier_name_counts_for_its_idea(client, other):
    client.turn(client.get("deal", deal="7"), "play", source="s")
    file = json.loads(client.get("export")["text"])
    file["games"][0]["mistake"] = "early_draw"
    assert Client(other, None).post("import", json.dumps(file).encode())[0] == 200
    assert mistake_counts(other) == [("waste_first", 1)]
