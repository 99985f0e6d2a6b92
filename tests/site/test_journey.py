"""A newcomer's first two days, on a slow phone and through a host that edits its HTML."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from josephine import deal
from josephine.deals.catalogue import FIRST_DEAL
from tests.support.fallible_games import fallible_game
from tests.support.site import PATIENCE

SLOW = 1_500_000 // 8  # bytes a second
# The page's policy blocks it, so nothing is asked of that name.
ADDED_SCRIPT = b'<script defer src="https://added.invalid/beacon.js"></script></body>'


@pytest.mark.long
def test_a_newcomer_wins_reviews_and_finds_the_win_offline_next_day(
    visit, context, host, compiled_solver
):
    index = (host.folder / "index.html").read_bytes().replace(b"</body>", ADDED_SCRIPT)
    host.altered["index.html"] = index
    host.bytes_per_second = SLOW
    player = visit(waits=False)
    page = player.page
    page.wait_for_selector("#site-rules img")
    assert not any(path.endswith("runtime.packed") for path in host.asked)
    page.wait_for_function("() => document.querySelector('#site-loading progress').value > 0.05")
    player.fumble()
    assert page.locator("[data-card]").count() == 0
    won = fallible_game(FIRST_DEAL, slips=0, most_steps=1000)

    player.wait_for_python()
    player.sees(deal(FIRST_DEAL))
    page.click("#welcome .button:not(.primary)")
    player.wait()
    player.play(*(step[0] for step in won.steps))
    assert player.state == "won"

    page.click('#win [data-offer="review"]')
    expect(page.locator("#timeline-curve")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#timeline-words")).not_to_contain_text("Looking for", timeout=PATIENCE)
    game = player.ask("resume", {})
    review = player.ask(f"games/{game['id']}/review", {"revision": game["revision"]})
    assert (len(review["chances"]), review["lost_from"]) == (len(won.steps) + 1, None)
    expect(page.locator("#timeline-marks .pin")).to_have_count(len(review["moments"]))

    player.wait_until_kept_offline()
    large = [path for path in host.asked if path.endswith(".packed")]
    assert len(large) == len(set(large)), "a file was downloaded twice"
    devtools = context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{host.url}/")
    devtools.send("Network.clearBrowserCache")
    page.close()
    host.close()

    context.clock.set_system_time(datetime.now() + timedelta(days=1))
    player = visit()
    player.press("history")
    expect(player.page.locator("#history li")).to_contain_text([str(FIRST_DEAL)], timeout=PATIENCE)
    assert player.ask("view", {"id": game["id"]})["status"] == "won"
