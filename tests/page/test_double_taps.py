"""The second tap of a double tap presses nothing, except where quick taps are meant."""

from playwright.sync_api import expect

from tests.support.fingers import fingers_on
from tests.support.positions import TWO_TRAP, layout

PHONE = (360, 640)


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(player, point, between, after=lambda: None):
    """The page's clock stands still, so that a slow machine cannot part the two taps."""
    page, touch = player.page, fingers_on(player)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1000)
    for wait in (between, lambda: page.clock.resume()):
        touch("touchStart", point)
        touch("touchEnd")
        wait()
    after()
    player.wait()


def test_a_double_tap_on_next_does_not_skip_the_tutorial(visit):
    player = visit(size=PHONE, has_touch=True)
    player.press("tutorial")
    player.play("3-5", "3-f")
    title = player.page.locator("#tutorial h2")
    tap_twice(
        player, centre(player, "#tutorial-next"), lambda: expect(title).to_contain_text("2/5")
    )
    expect(title).to_be_visible()


def test_a_double_tap_on_new_game_deals_once(visit):
    player = visit(has_touch=True)
    dealt, name = [], player.page.locator("#game-deal")
    player.page.on("request", lambda sent: sent.url.endswith("/deal") and dealt.append(sent))
    first = name.inner_text()
    tap_twice(
        player, centre(player, '[data-action="new"]'), lambda: expect(name).not_to_have_text(first)
    )
    assert len(dealt) == 1


def test_a_double_tap_on_a_dead_ends_way_back_undoes_once_while_the_save_is_slow(visit):
    player = visit(TWO_TRAP, size=PHONE, has_touch=True)
    player.play("7-f")
    undone = []
    player.page.on("request", lambda sent: sent.url.endswith("/undo") and undone.append(sent))
    release = player.stall("undo")
    tap_twice(player, centre(player, '#dead-end [data-offer="rescue"]'), lambda: None, release)
    assert len(undone) == 1


def test_a_double_tap_on_a_switch_does_not_cancel_itself(visit):
    player = visit(size=PHONE, has_touch=True)
    player.press("settings")
    switch = player.page.locator('[name="four_colour"]')
    switch.scroll_into_view_if_needed()
    tap_twice(player, centre(player, '[name="four_colour"]'), expect(switch).to_be_checked)
    expect(switch).to_be_checked()


def test_quick_taps_on_the_stock_undo_and_redo_each_count(visit):
    player = visit(layout("8H"), size=PHONE, has_touch=True)
    for point, waste in (
        (lambda: player.on_pile("s"), 2),
        (lambda: centre(player, '[data-action="undo"]'), 0),
        (lambda: centre(player, '[data-action="redo"]'), 2),
    ):
        tap_twice(player, point(), lambda: None)
        assert player.count("w") == waste
