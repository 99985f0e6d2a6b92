"""What only a browser shows of the redeal, and of a thirteenth column."""

from playwright.sync_api import expect

from josephine import Position
from tests.support.positions import NEEDS_REDEAL, layout


def test_the_redeal_and_the_thirteenth_column_are_played_on_a_phone_and_by_keys(visit):
    player = visit(NEEDS_REDEAL, size=(360, 640))
    page = player.page
    expect(page.locator('[data-handle="s"]')).to_have_attribute("aria-label", "Redeal")
    expect(page.locator("#peek")).to_be_hidden()
    player.tap("s")
    player.sees(NEEDS_REDEAL.play("r"))
    page.click("#peek")
    cards = page.locator("#stock-cards li")
    expect(cards).to_have_count(len(NEEDS_REDEAL.waste))
    expect(cards.first).to_have_attribute("aria-label", "nine of spades")
    page.keyboard.press("Escape")
    page.keyboard.press("z")
    expect(page.locator("#table")).to_have_attribute("data-stock", "redeal")
    page.keyboard.press("s")
    expect(page.locator("#peek")).to_be_visible()

    wide = layout("9H", *["-"] * 11, "KS 8H", variant="lucas", up="AC AC AD AD AH AH AS AS")
    player = visit(wide, size=(360, 640))
    player.page.keyboard.press("Backslash")
    player.page.keyboard.press("1")
    expect(player.page.locator('[data-pile="1"]')).to_have_attribute("data-count", "2")
    player.wait()
    player.sees(wide.play("13-1"))


def test_quick_draws_stop_at_the_last_card_and_redeal_only_after_a_pause(visit):
    text = NEEDS_REDEAL.to_text().replace("stock:", "stock: JS TS").replace("JS TS JS", "JS")
    start = Position.from_text(text)
    player = visit(start, size=(360, 640), has_touch=True)
    page, stock = player.page, player.on_pile("s")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1000)
    for _ in range(5):
        page.touchscreen.tap(*stock)
        page.clock.run_for(500)
    page.keyboard.press("s")
    page.clock.resume()
    player.wait()
    expect(player.notice).to_contain_text("That was the last card")
    last = start.play("s").play("s")
    player.sees(last)
    player.tap("s")
    player.sees(last.play("r"))


def test_the_picker_leaves_room_for_the_games_on_a_small_phone_with_larger_text(visit, server):
    server.choose(large_text=True)
    player = visit(size=(320, 568), locale="ru")
    player.press("pick")
    assert player.page.locator("#variants").bounding_box()["height"] > 170
    assert player.page.locator("#levels").evaluate("row => row.scrollWidth <= row.clientWidth")
