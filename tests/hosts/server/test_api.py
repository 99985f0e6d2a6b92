import json
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from josephine import Game, deal
from josephine.hosts.server import api
from tests.support.long_work import shuffling_link
from tests.support.many_games import copies_of_a_game, save

JSON = {"Content-Type": "application/json"}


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
        ("deal", {"deal": 7}, 400, "deal: it must be string"),
        ("deal", {"variant": "'; DROP TABLE games"}, 400, "unknown variant"),
        ("deal", {"variant": "\ud800"}, 400, "body"),
        ("deal", [], 400, "body"),
        ("deal", {"deal": "7" * 20_000}, 413, "over 16384 bytes"),
        ("games/none/undo", {"revision": 0}, 404, "no saved game 'none'"),
        (play, {"source": "s"}, 400, "revision: it is missing"),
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


def test_a_repeat_with_the_same_key_gets_the_first_answer(server):
    once = {"Idempotency-Key": "once"}
    game = server.post("deal", {}, **once)[1]
    draw = f"games/{game['id']}/play", {"revision": 0, "source": "s"}
    assert server.post(*draw, **once) == server.post(*draw, **once)
    assert server.post(*draw)[0] == 409


def test_a_long_answer_comes_whole(server):
    save(server.folder, copies_of_a_game(80, won=True))
    exported = server.post("export", {})[1]
    assert (len(json.loads(exported["text"])["games"]), exported["damaged"]) == (80, [])
    assert len(exported["text"]) > api._TEXT_SENT_AT_ONCE


def test_another_player_moves_and_cancels_while_a_long_link_is_opened(server):
    game = server.post("deal", {"deal": "7"})[1]
    body = json.dumps(shuffling_link(100_000)).encode()
    request = Request(f"{server.url}/api/link", body, {**JSON, "Idempotency-Key": "long"})
    with ThreadPoolExecutor(1) as pool:
        opening = pool.submit(urlopen, request)
        while server.post("progress", {"key": "long"})[1]["progress"] is None:
            assert not opening.done()
        assert server.turn(game, "play", source="s")["moves"] == 1
        server.post("cancel", {"key": "long"})
        with opening.exception() as refusal:
            assert (refusal.code, json.load(refusal)["error"]) == (409, "cancelled")
