"""The review as a learner goes through it. What it finds is tested in tests/app/coach."""

import pytest
from playwright.sync_api import expect

from josephine.formats.links import link_to
from tests.support.fallible_games import fallible_game
from tests.support.positions import TWO_TRAP

PHONE = (360, 640)


def review_after(player, selector):
    """Press a control that asks for the review, and return what the review found."""
    with player.page.expect_response("**/review") as response:
        player.page.click(selector)
    return response.value.json()


def press(player, label):
    player.page.locator("#timeline").get_by_role("button", name=label).click()
    player.page.mouse.move(0, 0)
    player.wait()


@pytest.mark.journey
def test_a_loss_is_tried_again_shown_and_explained_and_the_game_stays_as_it_was(visit, server):
    player = visit(TWO_TRAP, size=PHONE)
    page, words = player.page, player.page.locator("#timeline-words")
    player.play("7-f")
    lost = server.saved_position()
    expect(page.locator("#dead-end button:visible")).to_have_count(3)
    (moment,) = review_after(player, '#dead-end [data-offer="review"]')["moments"]
    expect(words).to_contain_text("Move 1: 2♠ to the foundation")
    expect(page.locator(".ghost.played")).to_have_attribute("data-from", "7")
    expect(page.locator("[data-hinted]")).to_have_count(0)

    press(player, "Try it yourself")
    player.play("7-f")
    expect(words).to_contain_text("Not quite")
    press(player, "Try again")
    player.sees(TWO_TRAP)
    player.play("w-f")
    expect(words).to_contain_text("Nice find!")

    press(player, "Show me")
    player.sees(TWO_TRAP)
    for frame in moment["better"]:
        expect(page.locator(".arrows > g:has(path)")).to_have_count(1)
        expect(page.locator("[data-hinted]")).to_have_attribute("data-in", frame["move"]["source"])
        press(player, "Make this move")
    expect(words).to_contain_text("Playing 2♠ to the foundation from the waste lets you")
    press(player, "What to remember")
    expect(words).to_contain_text("Two cards, one place")
    assert server.saved_position() == lost

    press(player, "Replay from there")
    expect(page.locator("#timeline")).to_be_hidden()
    player.sees(TWO_TRAP)
    assert server.saved_position() == TWO_TRAP


def test_a_try_is_undone_and_played_by_keys_and_leaving_it_brings_the_game_back(visit, server):
    player = visit(TWO_TRAP)
    player.play("7-f")
    lost = server.saved_position()
    review_after(player, '#dead-end [data-offer="review"]')
    press(player, "Try it yourself")
    player.play("7-f")
    player.press("undo")
    player.sees(TWO_TRAP)
    player.page.keyboard.type("wf")
    expect(player.page.locator("#timeline")).to_contain_text("Nice find!")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#dead-end")).to_be_visible()
    player.sees(lost)


def test_looking_back_shows_no_chances_and_marks_nothing_until_a_review_is_asked_for(visit, server):
    game = fallible_game(1346721, slips=0.35, most_steps=30)
    server.post("link", link_to(game, "1346721"))
    player = visit(size=PHONE, has_touch=True)
    page, curve = player.page, player.page.locator("#timeline-curve")
    player.press("timeline")
    plot = page.locator("#timeline-plot").bounding_box()
    page.touchscreen.tap(plot["x"] + plot["width"] / 3, plot["y"] + plot["height"] / 2)
    expect(page.locator("#moves")).to_have_text("10")
    expect(curve).to_be_hidden()
    assert not server.post("resume", {})[1]["assisted"]

    release = player.stall("review")
    page.click("#timeline-other")
    expect(curve).to_be_visible()
    expect(page.locator("#timeline-words")).to_contain_text("would win from here")
    with page.expect_response("**/review") as response:
        release()
    step = response.value.json()["moments"][0]["step"] - 1
    expect(page.locator("#moves")).to_have_text(str(step))
    assert server.post("resume", {})[1]["assisted"]

    page.locator("#timeline input").press("End")
    expect(page.locator("#moves")).to_have_text("30")
    pin = page.locator("#timeline-marks .pin", has_text="1").bounding_box()
    page.touchscreen.tap(pin["x"] + pin["width"] / 2 + 3, pin["y"] + pin["height"] / 2)
    expect(page.locator("#moves")).to_have_text(str(step))
    player.wait()
    player.sees(game.positions[step])


def test_a_win_is_reviewed_on_a_phone_and_stays_unassisted(visit, server):
    won = fallible_game(7414, slips=0)
    server.post("link", link_to(won, "7414"))
    player = visit(size=PHONE)
    page = player.page
    moments = review_after(player, '#win [data-offer="review"]')["moments"]
    assert "find" in [moment["kind"] for moment in moments]
    expect(page.locator("#timeline-marks .pin")).to_have_count(len(moments))
    page.click("#timeline .close")
    expect(page.locator("#win")).to_be_visible()
    player.press("coach")
    expect(page.locator("#timeline-curve")).to_be_visible()
    assert not server.post("resume", {})[1]["assisted"]


def test_a_deal_that_never_had_a_win_is_nobodys_fault(visit):
    player = visit(query="?deal=100001")
    player.tap("s")
    player.consult("review")
    expect(player.page.locator("#timeline")).to_contain_text("could never have been won")
