"""The player is told what is true of their browser, once they have a win to lose."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.positions import PLAIN_ENDING

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"


def posing(**properties):
    return "".join(
        f"Object.defineProperty(navigator, '{name}', {{value: {json.dumps(value)}, configurable: true}});"  # noqa: E501
        for name, value in properties.items()
    )


def test_each_browser_is_told_its_own_risk_once_after_a_win(revisit):
    player = revisit("?variant=josephine&deal=7")
    page, notice = player.page, player.page.locator("#site-notice")
    player.tap("s")
    expect(notice).to_be_hidden()
    promise = "navigator.storage.persisted = async () => {0}; navigator.storage.persist = async () => window.asked = true; 0"  # noqa: E501
    for script, warning, advice in (
        (promise.format("true"), None, None),
        (promise.format("false"), "runs out of space", "home screen"),
        ("", None, None),
        (posing(userAgent=MAC, maxTouchPoints=0), "Safari may erase", "from time to time"),
        (posing(userAgent=MAC, maxTouchPoints=5), "a week", "starts there empty"),
    ):
        page.evaluate(f"{script}; 0")
        player.win_a_game()
        if warning:
            expect(notice).to_contain_text(warning)
            page.click("#site-accept")
            expect(page.locator("#saves-risk")).to_contain_text(advice)
            page.keyboard.press("Escape")
        page.wait_for_function("() => window.asked")
        expect(notice).to_be_hidden()

    # A win by Finish is as much worth keeping.
    page.evaluate("window.asked = false")
    game = player.ask("layout", {"text": PLAIN_ENDING.to_text()})
    player.ask(f"games/{game['id']}/finish", {"revision": game["revision"], "elapsed_ms": 0})
    page.wait_for_function("() => window.asked")


def test_an_empty_home_screen_game_says_where_the_games_are(revisit):
    player = revisit(script=posing(userAgent=IPHONE, maxTouchPoints=5, standalone=True))
    expect(player.page.locator("#site-notice")).to_contain_text("Played in the browser before?")
    player.page.click("#site-accept")
    expect(player.page.locator("#saves-risk")).to_contain_text("load it here")
    player.page.keyboard.press("Escape")
    player.win_a_game()
    expect(player.page.locator("#site-notice")).to_be_hidden()


@pytest.mark.parametrize(
    "script",
    [posing(userAgent=f"{IPHONE} Instagram 93.0"), "window.TelegramWebviewProxy = {}"],
    ids=["Instagram", "Telegram"],
)
def test_inside_an_app_the_saves_leave_as_text_and_no_download_is_claimed(revisit, script):
    player, downloads = revisit(script=script), []
    page = player.page
    page.on("download", lambda download: downloads.append(download))
    game_id = player.win_a_game()
    expect(page.locator("#site-notice")).to_contain_text("inside another app")
    page.click("#site-accept")
    page.click("#saves :text('Copy as text')")
    expect(page.locator("#saves-status")).to_contain_text("cannot save files")
    copied = page.input_value("#saves-text")
    assert downloads == []

    player.ask(f"games/{game_id}/delete", {})
    page.get_by_label("Or paste copied games here").fill(copied)
    expect(page.locator("#saves-status")).to_contain_text("added: 1")
