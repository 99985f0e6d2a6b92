"""The whole browser is killed while it saves."""

import os
import random
import signal

import pytest

from tests.support import chromium
from tests.support.site import PLAY_ENDLESS, Visitor

KILLS = 25  # with each of two seeds


def killer_of(context):
    """Return a function that kills the browser, which leads a process group of its own."""
    devtools = context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    [leader] = [each["id"] for each in processes if each["type"] == "browser"]
    assert os.getpgid(leader) == leader != os.getpgid(0)
    return lambda: os.killpg(leader, signal.SIGKILL)


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_every_answered_step_outlasts_a_kill(playwright, host, tmp_path, seed):
    chance, game_id, answered = random.Random(seed), None, [0]

    def note(line):
        if line.text.startswith("saved "):
            answered.append(int(line.text.split()[1]))

    for _ in range(KILLS + 1):
        context = chromium.launch_with_profile(playwright, tmp_path)
        context.add_init_script(chromium.UNPAINTED)
        player = Visitor(context.pages[0], host.url)
        player.page.on("console", note)
        player.open()
        if game_id is None:
            game_id = player.begin_endless()
            player.wait_until_kept_offline()
        assert player.ask("view", {"id": game_id})["moves"] >= answered[-1]
        assert player.page.locator("#site-notice").is_hidden()
        kill = killer_of(context)
        with player.page.expect_console_message(lambda line: line.text.startswith("saved ")):
            player.page.evaluate(f"(given) => {{ ({PLAY_ENDLESS})(given); }}", [game_id, 10**6])
        player.page.wait_for_timeout(chance.uniform(0, 250))
        with context.expect_event("close"):
            kill()
    assert answered[-1] > KILLS
