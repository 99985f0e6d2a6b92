import sys

from tests.support.server import COMMAND, Server


def script(code):
    return (sys.executable, "-c", f"{code}; import josephine.__main__", *COMMAND[3:])


def test_without_numba_winnable_deals_still_play_and_the_coach_says_why_not(tmp_path):
    with Server(tmp_path, command=script("import sys; sys.modules['numba'] = None")) as server:
        assert server.fetch("/")[0].status == 200
        game = server.turn(server.post("deal", {})[1], "play", source="s")
        assert game["level"] == "easy"
        hint = f"games/{game['id']}/hint", {"revision": game["revision"]}
        status, failure = server.post(*hint)
        assert (status, failure["error"]) == (503, "no_solver")


def test_the_first_page_does_not_load_numba(tmp_path):
    hook = "lambda e, a: e == 'import' and a[0] == 'numba' and print('NUMBA', flush=True)"
    spy = f"import sys; sys.addaudithook({hook})"
    for wakes in (False, True):
        with Server(tmp_path, command=script(spy)) as server:
            assert server.fetch("/")[0].status == server.fetch("/api/setup")[0].status == 200
            game = server.post("resume", {})[1]
            if wakes:
                server.turn(game, "hint")
            assert ("NUMBA" in server.kill()) == wakes
