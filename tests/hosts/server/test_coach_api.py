import sys

from tests.support.server import COMMAND, Server


def answer(server, game, route, **body):
    while True:
        reply = server.turn(game, route, **body)
        if reply["state"] == "done":
            return reply["answer"]


def script(code):
    return (sys.executable, "-c", f"{code}; import josephine.__main__", *COMMAND[3:])


def test_a_hint_to_draw_does_not_name_the_card(server):
    game = server.post("deal", {"deal": "100001"})[1]
    while (hint := answer(server, game, "hint"))["purpose"] != "draw":
        move = hint["move"]
        target = "f" if move["target"].startswith("f") else move["target"]
        game = server.turn(
            game, "play", source=move["source"], count=len(move["cards"]), target=target
        )
    assert hint["move"] == {"source": "s", "target": "w", "cards": [None], "onto": None}
    assert not server.post("resume", {})[1]["assisted"]


def test_the_outlook_gives_no_move_away_and_marks_the_game(server):
    game = server.post("deal", {"deal": "7"})[1]
    assert answer(server, game, "ask", question="outlook") == {"verdict": "winnable", "move": None}
    assert server.post("resume", {})[1]["assisted"]


def test_moves_are_played_while_the_solver_thinks_and_an_old_question_is_refused(server):
    game = server.post("deal", {"deal": "100012"})[1]  # undecided after many seconds
    while server.turn(game, "ask", question="outlook")["state"] != "thinking":
        pass
    server.turn(game, "play", source="s")
    assert len(server.saved_position().stock) == 71
    body = {"revision": game["revision"], "question": "outlook"}
    assert server.post(f"games/{game['id']}/ask", body)[0] == 409


def test_without_numba_winnable_deals_still_play_and_the_coach_says_why_not(tmp_path):
    with Server(tmp_path, command=script("import sys; sys.modules['numba'] = None")) as server:
        assert server.fetch("/")[0].status == 200
        game = server.turn(server.post("deal", {})[1], "play", source="s")
        assert game["level"] == "easy"
        status, failure = server.post(f"games/{game['id']}/hint", {"revision": game["revision"]})
        assert (status, failure["error"]) == (503, "no_solver")


def test_the_first_page_does_not_load_numba(tmp_path):
    hook = "lambda e, a: e == 'import' and a[0] == 'numba' and print('NUMBA', flush=True)"
    spy = f"import sys; sys.addaudithook({hook})"
    for wakes in (False, True):
        with Server(tmp_path, command=script(spy)) as server:
            assert server.fetch("/")[0].status == server.fetch("/api/setup")[0].status == 200
            game = server.post("resume", {})[1]
            if wakes:
                answer(server, game, "hint")
            assert ("NUMBA" in server.kill()) == wakes


def test_a_bad_date_or_question_is_refused(server):
    assert server.post("daily", {"date": "2027-02-30"})[0] == 400
    assert server.post("games/x/ask", {"revision": 0, "question": "why"})[0] == 400
