"""The card of the day, a daily's win, and what is sent to a friend."""

import re
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from josephine import deal
from josephine.deals.catalogue import daily_deal
from josephine.deals.puzzles.collection import numbered_puzzle
from tests.support.positions import NEARLY_WON

SITE = "https://example.org/cards/"
SHARE_SHEET = "navigator.share = async (data) => { window.sent = data; }"


def test_a_daily_is_won_shared_and_followed_by_the_next(visit, server):
    player = visit(size=(360, 640), timezone_id="UTC")
    page, bar = player.page, player.page.locator('[data-action="today"]')
    today = date.fromisoformat(page.evaluate("new Date().toISOString()")[:10])
    page.clock.set_fixed_time(f"{today}T12:00:00Z")
    expect(bar).to_have_class("due")
    server.lay_out(NEARLY_WON, str(today), "medium")
    server.turn(server.post("resume", {})[1], "clock", elapsed_ms=845_000)
    page.add_init_script(SHARE_SHEET)
    page.route("**/site.json", lambda route: route.fulfill(json={"site": SITE}))
    player.open("?resume")
    player.play("1-f")
    expect(page.get_by_alt_text("A silver medal")).to_be_visible()
    expect(page.locator("#win .streak")).to_contain_text("Days1in a row")
    expect(bar).not_to_have_class("due")

    page.click('#win [data-offer="share"]')
    page.get_by_role("button", name="Send").click()
    result, link = page.evaluate("sent.text").split("\n")
    assert result.startswith(f"Josephine, {today.day} {today:%B}, medium: won in 14:")
    assert result.endswith(", no hints")
    address, challenge = link.split("#")
    assert address == f"{SITE}?variant=josephine&deal=1&daily={today}"
    assert re.fullmatch(r"challenge=8\d\ds1m0h0u-won", challenge)
    page.go_back()
    page.click("#win-next")
    expect(page.locator("#game-deal")).to_contain_text("hard")
    player.wait()
    player.sees(deal(daily_deal(today, "hard")))

    # The card is left open overnight.
    player.press("today")
    expect(page.locator(".daily.won")).to_contain_text("Medium14:")
    tomorrow = today + timedelta(1)
    page.clock.set_fixed_time(f"{tomorrow}T08:00:00Z")
    expect(page.locator("#today [aria-current]")).to_have_attribute("data-day", str(tomorrow))
    expect(page.locator(".day-head")).to_contain_text("One day off a week")


def test_the_days_are_the_players_own_and_a_missed_one_is_played_by_keys(visit, server):
    server.lay_out(NEARLY_WON, daily="2025-02-03", level="hard")
    player = visit(timezone_id="Asia/Kamchatka")
    page = player.page
    page.clock.set_fixed_time("2025-03-07T20:00:00Z")
    player.play("1-f")
    expect(page.locator("#medal")).to_contain_text("won later")
    player.press("today")
    expect(page.locator(".day-head h3")).to_contain_text("8 March")
    expect(page.locator('[data-day="2025-03-09"]')).to_be_disabled()
    page.get_by_role("button", name="Previous month").press("Enter")
    expect(page.locator(".days .bloom")).to_have_accessible_name("3 February: won later at hard")
    for key in ("Tab", "Tab", "ArrowDown", "ArrowRight", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#game-deal")).to_have_text("Daily deal, 9 Feb · medium")
    player.wait()
    player.sees(deal(daily_deal(date(2025, 2, 9), "medium")))
    assert server.setup()["settings"]["level"] == "easy"

    player.press("today")
    page.click("#today .puzzle-offer")
    expect(page.locator("#puzzle")).to_be_visible()


def test_a_puzzle_is_shared_by_its_number_and_never_with_its_solution(visit):
    player, invitation = visit(query="?puzzle=3"), "Josephine, puzzle 3: can you solve it?"
    page, message = player.page, player.page.locator("#share textarea")
    player.play(numbered_puzzle(3).solution[0])
    player.press("share")
    expect(message).to_have_value(invitation)
    expect(page.locator("#share")).to_contain_text("enter the number under “School”")
    expect(page.locator("#share input")).to_have_count(0)

    page.route("**/site.json", lambda route: route.fulfill(json={"site": SITE}))
    player.open("?puzzle=3")
    player.press("share")
    expect(message).to_have_value(f"{invitation}\n{SITE}?puzzle=3")


def test_a_won_medal_shows_its_result_and_deals_again_only_on_request(visit, server):
    today = str(datetime.now(UTC).date())
    server.lay_out(NEARLY_WON, today, "medium")
    player = visit(timezone_id="UTC")
    page, message = player.page, player.page.locator("#share textarea")
    player.play("1-f")
    player.press("undo")
    player.press("share")
    expect(message).to_have_value(re.compile("medium: can you win it"))
    page.keyboard.press("Escape")

    for choice in ("Share", "Play again"):
        player.press("today")
        page.click(".daily.won")
        expect(page.locator(".daily-result")).to_contain_text("A silver medal")
        assert len(server.post("history", {})[1]) == 1
        page.locator(".daily-result").get_by_role("button", name=choice).click()
        if choice == "Share":
            expect(message).to_have_value(re.compile("medium: won in"))
            page.keyboard.press("Escape")
    expect(page.locator('[data-pile="s"]')).to_have_attribute("data-count", "72")


def test_the_clock_stands_behind_a_dialog(visit):
    player = visit(query="?deal=7")
    page = player.page
    page.clock.install()
    player.play("s")
    player.press("today")
    expect(page.locator("#today")).to_be_visible()
    page.clock.fast_forward("10:00")
    page.keyboard.press("Escape")
    expect(page.locator("#today")).to_be_hidden()
    player.play("s")
    page.clock.fast_forward("02:00")
    expect(page.locator("#clock")).to_have_text(re.compile("^2:"))
