"""What only a browser shows of the redeal, and of a thirteenth column."""

from playwright.sync_api import expect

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
