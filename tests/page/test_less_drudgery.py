"""Carrying a run with one gesture, and the offer to finish a plain ending."""

import pytest
from playwright.sync_api import expect

from josephine import Game
from tests.support.positions import PLAIN_ENDING, RUN_TO_CARRY, layout

CARRIED = Game(RUN_TO_CARRY, ["1-4 1-5 1-2 5-2 4-2"]).position
NOTE_PILES = """() => {
  window.piles = [];
  new MutationObserver((changes) => {
    for (const {target} of changes) piles.push(target.dataset.card + target.dataset.in);
  }).observe(document.body, {subtree: true, attributeFilter: ["data-in"]});
}"""


@pytest.mark.journey
def test_a_run_is_carried_by_drag_tap_or_keys_and_one_undo_takes_it_back(visit, server):
    server.post("settings", {"auto_moves": "off"})
    player = visit(RUN_TO_CARRY, motion=True)
    page = player.page
    page.evaluate(NOTE_PILES)
    player.play("1-2x3")
    assert page.evaluate("piles") == ["7S4", "8S5", "9S2", "8S2", "7S2"]
    for gesture in (lambda: player.tap("1", 3), lambda: page.keyboard.type("12")):
        player.sees(CARRIED)
        player.press("undo")
        player.sees(RUN_TO_CARRY)
        gesture()
        expect(page.locator("#moves")).to_have_text("1")
        player.wait()
    player.sees(CARRIED)


def test_a_run_that_is_too_long_is_refused_with_the_columns_that_it_needs(visit):
    full = ["2C", "2D", "2H", "3C", "3D", "3H", "4C"]
    position = layout("KH 9S 8S 7S", "TS", *full, variant="forty-thieves")
    player = visit(position)
    player.play("1-2x3")
    expect(player.notice).to_contain_text("you need 2 empty columns")
    player.sees(position)


def test_a_plain_ending_is_finished_on_request_unless_that_was_declined(visit):
    player = visit(PLAIN_ENDING)
    page, offer = player.page, player.page.locator("#finish")
    offer.get_by_label("I will play it out myself").click()
    player.play("s")
    expect(offer).to_be_hidden()
    player.open()
    offer.get_by_role("button", name="Finish").click()
    expect(page.locator("#win h2")).to_have_text("You won!")
    expect(page.locator("#win")).not_to_contain_text("104")
    expect(offer).to_be_hidden()
