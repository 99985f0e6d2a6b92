import json
import re

from tests.support.positions import layout


def cards_in(answer):
    return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(answer)))


def test_no_unseen_card_is_sent_even_after_it_was_seen_and_undone(client):
    client.lay_out(layout("<KS> 5H", "6C", variant="indian", stock="9D"))
    _, start = client.post("resume", {})
    assert cards_in(start) == {"5H", "6C"}
    turned = client.turn(start, "play", source="1", target="2")
    drawn = client.turn(turned, "play", source="s")
    assert cards_in(drawn) == {"5H", "6C", "KS", "9D"}
    undone = client.turn(client.turn(drawn, "undo"), "undo")
    assert cards_in(undone) == {"5H", "6C"}

    body = {"revision": undone["revision"], "source": "1", "count": 2}
    status, refusal = client.post(f"games/{start['id']}/play", body)
    assert (status, refusal["reason"]["code"], cards_in(refusal)) == (422, "face_down", set())


def test_games_that_differ_only_in_unseen_cards_look_the_same(client):
    answers = []
    for hidden, stock in (("KS", "9D 2C"), ("2C", "KS 9D")):
        client.lay_out(layout(f"<{hidden}> 5H", "6C", variant="indian", stock=stock))
        answers.append({**client.post("resume", {})[1], "id": None})
    assert answers[0] == answers[1]
