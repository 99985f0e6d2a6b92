"""Choosing a level or a daily deal, and losing well."""

import re

from playwright.sync_api import expect

from josephine.deals.catalogue import catalogue
from tests.support.positions import TWO_TRAP


def test_the_picker_deals_by_level_and_is_honest_about_any_deal(visit):
    player = visit()
    page = player.page
    player.press("pick")
    with_odds = page.locator("#picker label", has_text="can be won")
    expect(with_odds).to_have_text(re.compile("^Any deal.*1 deal in 7"))
    expect(page.locator(".level").first).to_contain_text("Forgives mistakes")
    page.check('[value="hard"]')
    page.click('#picker [type="submit"]')
    expect(page.locator("#game-deal")).to_contain_text("hard")
    player.open()
    player.press("new")
    number = re.fullmatch(r"Deal (\d+) · hard", page.inner_text("#game-deal"))[1]
    assert int(number) in catalogue("josephine")["hard"]


def test_a_third_loss_shows_its_score_and_offers_the_level_below_once(visit, server):
    server.choose(level="hard")
    for _ in range(2):
        server.turn(server.post("deal", {})[1], "play", source="s")
    server.lay_out(TWO_TRAP, level="hard")
    player = visit(size=(360, 640))
    page, offer = player.page, player.page.locator("#level-offer")
    player.play("7-f")
    expect(page.locator("#dead-end")).to_contain_text("Cards home: 68 of 104")
    expect(page.locator("#dead-end")).to_contain_text("Your best on this deal: 68")
    expect(offer).to_contain_text("3 games in a row")
    assert server.setup()["settings"]["level"] == "hard"
    player.press("history")
    expect(page.locator("#history li").first).to_contain_text(re.compile("lost.*68 of 104"))
    page.keyboard.press("Escape")

    with page.expect_response("**/level-offer") as next_time:
        offer.get_by_text("Try Medium").click()
    assert next_time.value.json() is None
    expect(page.locator("#game-deal")).to_contain_text("medium")
    player.press("statistics")
    expect(page.locator('.tally[data-level="hard"]')).to_contain_text("Won 0 of 3")
