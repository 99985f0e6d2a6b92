"""A newcomer's first two days, on a slow phone and through a host that edits its HTML."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from josephine import deal
from josephine.deals.catalogue import FIRST_DEAL
from tests.support.site import PATIENCE

SLOW = 1_500_000 // 8  # bytes a second
# The page's policy blocks it, so nothing is asked of that name.
ADDED_SCRIPT = b'<script defer src="https://added.invalid/beacon.js"></script></body>'


def winning_moves(client):
    """Return the first deal's win by the hints, found outside the browser."""
    game, moves = client.get("resume"), []
    while game["status"] == "playing":
        move = client.turn(game, "hint")["move"]
        target = "f" if move["target"].startswith("f") else move["target"]
        moves.append((move["source"], target, len(move["cards"])))
        game = client.play_shown(game, move)
    assert game["status"] == "won"
    return moves


@pytest.mark.long
def test_a_newcomer_wins_reviews_and_finds_the_win_offline_next_day(
    visit, context, host, client, compiled_solver
):
    index = (host.folder / "index.html").read_bytes().replace(b"</body>", ADDED_SCRIPT)
    host.altered |= {"/": index, "index.html": index}
    host.bytes_per_second = SLOW
    player = visit(waits=False)
    page = player.page
    page.wait_for_selector("#site-rules img")
    assert not any(path.endswith("runtime.packed") for path in host.asked)
    page.wait_for_function("document.querySelector('#site-loading progress').value > 0.05")
    player.fumble()
    assert page.locator("[data-card]").count() == 0
    moves = winning_moves(client)

    player.wait_for_python()
    player.sees(deal(FIRST_DEAL))
    page.click("#welcome .button:not(.primary)")
    player.wait()
    for source, target, count in moves:
        player.tap("s") if source == "s" else player.drag(source, target, count)
    assert player.state == "won"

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
    assert player.ask("resume", {})["status"] == "won"
