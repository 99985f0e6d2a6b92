"""The second tap of a double tap presses nothing that the first made appear."""

from playwright.sync_api import expect

from tests.support.fingers import fingers_on
from tests.support.positions import TWO_TRAP

PHONE = (360, 640)


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(player, point, between):
    """The page's clock stands still, so that a slow machine cannot part the two taps."""
    page, touch = player.page, fingers_on(player)
    page.clock.install(time=0)
    page.clock.pause_at(10**6)
    for wait in (between, lambda: page.clock.resume()):
        touch("touchStart", point)
        touch("touchEnd")
        wait()
    player.wait()


def test_a_double_tap_on_next_does_not_skip_the_tutorial(visit):
    player = visit(size=PHONE, has_touch=True)
    player.press("tutorial")
    player.play("3-5", "3-f")
    title = player.page.locator("#tutorial h2")
    tap_twice(
        player, centre(player, "#tutorial-next"), lambda: expect(title).to_contain_text("2/4")
    )
    expect(title).to_be_visible()


def test_a_double_tap_on_a_dead_ends_restart_does_not_bring_the_moves_back(visit):
    player = visit(TWO_TRAP, size=PHONE, has_touch=True)
    player.play("7-f")
    link = player.notice.locator("button")
    tap_twice(player, centre(player, '#dead-end [data-offer="restart"]'), link.wait_for)
    player.sees(TWO_TRAP)
    link.click()
    expect(player.page.locator("#dead-end")).to_be_visible()


def test_a_double_tap_on_new_game_deals_once(visit):
    player = visit(has_touch=True)
    dealt, name = [], player.page.locator("#game-deal")
    player.page.on("request", lambda sent: sent.url.endswith("/deal") and dealt.append(sent))
    first = name.inner_text()
    tap_twice(
        player, centre(player, '[data-action="new"]'), lambda: expect(name).not_to_have_text(first)
    )
    assert len(dealt) == 1
