import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from josephine import Game, deal
from tests.support.positions import layout

JSON = {"Content-Type": "application/json"}


def cards_in(answer):
    return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(answer)))


def test_no_unseen_card_is_sent_even_after_it_was_seen_and_undone(server):
    server.lay_out(layout("<KS> 5H", "6C", variant="indian", stock="9D"))
    _, start = server.post("resume", {})
    assert cards_in(start) == {"5H", "6C"}
    turned = server.turn(start, "play", source="1", target="2")
    drawn = server.turn(turned, "play", source="s")
    assert cards_in(drawn) == {"5H", "6C", "KS", "9D"}
    undone = server.turn(server.turn(drawn, "undo"), "undo")
    assert cards_in(undone) == {"5H", "6C"}

    body = {"revision": undone["revision"], "source": "1", "count": 2}
    status, refusal = server.post(f"games/{start['id']}/play", body)
    assert (status, refusal["reason"]["code"], cards_in(refusal)) == (422, "face_down", set())


def test_games_that_differ_only_in_unseen_cards_look_the_same(server):
    answers = []
    for hidden, stock in (("KS", "9D 2C"), ("2C", "KS 9D")):
        server.lay_out(layout(f"<{hidden}> 5H", "6C", variant="indian", stock=stock))
        answers.append({**server.post("resume", {})[1], "id": None})
    assert answers[0] == answers[1]


def test_an_acknowledged_step_survives_a_kill(server):
    _, game = server.post("deal", {"deal": "99999999999999999999"})
    for _ in range(3):
        game = server.turn(game, "play", source="s")
    game = server.turn(game, "undo", elapsed_ms=1234)
    server.kill()
    server.start()
    assert server.post("resume", {}) == (200, game)
    assert (game["deal"], game["can_redo"]) == ("99999999999999999999", True)


def test_of_many_racing_turns_exactly_one_is_played(server):
    _, game = server.post("deal", {"deal": "7"})
    body = json.dumps({"revision": 0, "source": "s"}).encode()

    def draw(_):
        try:
            with urlopen(
                Request(f"{server.url}/api/games/{game['id']}/play", body, JSON)
            ) as answer:
                return answer.status
        except HTTPError as error:
            with error:
                return error.code

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(draw, range(8))) == [200] + [409] * 7
    expected = Game(deal(7))
    expected.play("s")
    assert server.saved_position() == expected.position


def test_bad_requests_are_answered_with_the_cause(server):
    play = f"games/{server.post('deal', {'deal': '7'})[1]['id']}/play"
    for path, body, status, cause in [
        ("deal", {"deal": "0"}, 400, "from 1 to"),
        ("deal", {"deal": 7}, 400, "deal: Input should be a valid string"),
        ("deal", {"variant": "'; DROP TABLE games"}, 400, "unknown variant"),
        ("deal", {"variant": "\ud800"}, 400, "body"),
        ("deal", [], 400, "body"),
        ("deal", {"deal": "7" * 20_000}, 413, "over 16384 bytes"),
        ("games/none/undo", {"revision": 0}, 404, "no saved game 'none'"),
        (play, {"source": "s"}, 400, "revision: Field required"),
        (play, {"revision": 0, "source": "0"}, 400, "source"),
        (play, {"revision": 0, "source": "1", "count": 0}, 400, "count"),
        (play, {"revision": 0, "source": "1", "count": 10**30}, 422, "too few cards"),
        (play, {"revision": 0, "source": "s", "elapsed_ms": 10**30}, 400, "elapsed_ms"),
        (play, {"revision": 10**30, "source": "s"}, 409, "has changed"),
        ("settings", {"language": "fr"}, 400, "language"),
        ("settings", {"colour": "red"}, 400, "colour"),
        ("nothing", {}, 404, "Not Found"),
    ]:
        got, answer = server.post(path, body)
        assert (got, cause in answer["message"]) == (status, True), (body, answer)
    assert server.fetch("/api/deal", b"{not json", JSON)[0].status == 400
    assert server.saved_position() == deal(7)
