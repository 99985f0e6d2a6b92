from playwright.sync_api import expect

from tests.support.positions import layout

TABLE = layout("8H", "9H", "4D", "5D")


def test_the_tracker_counts_what_is_not_in_sight(visit):
    player = visit(layout("<KS> 5H", "5H 9D", variant="indian", waste="3C", up="2S", stock="9D"))
    player.press("tracker")

    def left(card):
        return player.page.locator(f'[data-unseen="{card}"]')

    for card, count in {"KS": 2, "5H": 0, "9D": 1, "3C": 1, "AS": 1, "2S": 1, "3S": 2}.items():
        expect(left(card)).to_have_attribute("data-left", str(count))
    player.tap("s")
    expect(left("9D")).to_have_attribute("data-left", "0")
    expect(player.page.locator("#tracker h2")).to_have_text("97 cards to come")


def test_the_timeline_looks_back_without_changing_the_game_until_told_to(visit, server):
    player = visit(TABLE)
    page, first = player.page, TABLE.play("1-2")
    player.play("1-2", "3-4", "s")
    now = server.saved_position()
    player.press("timeline")
    page.locator("#timeline input").fill("1")
    expect(page.locator('[data-pile="3"]')).to_have_attribute("data-count", "1")
    player.sees(first)
    page.click("#timeline-mark")
    player.tap("s")
    assert server.saved_position() == now
    page.click("#timeline .close")
    player.wait()
    player.sees(now)

    player.open()
    page.keyboard.press("t")
    expect(page.locator("#timeline .bookmark")).to_be_visible()
    page.keyboard.press("PageDown")
    page.click("#timeline .primary")
    expect(page.locator("#moves")).to_have_text("1")
    player.wait()
    player.sees(first)
    player.press("redo")
    player.sees(first.play("3-4"))
