import pytest
from playwright.sync_api import expect

from josephine import Game, advise, deal
from josephine.deals.catalogue import FIRST_DEAL
from tests.support.positions import layout

PHONE = (360, 640)


@pytest.mark.long
def test_a_newcomer_wins_by_pressing_hint_and_tapping_the_card_that_it_shows(visit, server):
    """The first moves and the last are made in the page, and the rest by the same hints."""
    whole = Game(deal(FIRST_DEAL))
    while not whole.position.is_won:
        whole.play(advise(whole.position))
    player = visit(size=PHONE)
    for first, last in ((0, 15), (whole.cursor - 15, whole.cursor)):
        if first:
            server.lay_out(whole.positions[first])
            player.page.goto("about:blank")
            player.open()
        for count in range(1, last - first + 1):
            player.page.click('[data-action="hint"]')
            player.page.click("[data-hinted]")
            expect(player.page.locator("#moves")).to_have_text(str(count))
        player.wait()
        player.sees(whole.positions[last])
    expect(player.page.locator("#medal h2")).to_have_text("You won!")


@pytest.mark.parametrize("ask_target", [False, True])
def test_the_hinted_move_is_made_where_a_plain_tap_would_make_another(visit, server, ask_target):
    server.choose(ask_target=ask_target)
    game = Game(deal(10))
    for _ in range(53):
        game.play(advise(game.position))
    player = visit(game.position)
    page, hinted = player.page, advise(game.position)
    page.clock.install()
    player.press("hint")
    expect(page.locator("[data-hinted]")).to_have_attribute("data-card", "6H")
    page.clock.run_for(20_000)
    expect(player.notice).to_contain_text("6♥")
    page.click("[data-hinted]")
    player.wait()
    game.play(hinted)
    player.sees(game.position)

    player.press("hint")
    expect(page.locator("[data-hinted]")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("[data-hinted], .ghost, #notice p")).to_have_count(0)


def test_a_hints_words_stay_below_the_columns_unless_they_would_hide_its_card(visit):
    player = visit(layout("KS", "KS", "KH", "KH", "KD", "KD", "KC", "KC"), size=PHONE)
    player.press("hint")
    expect(player.page.locator("[data-hinted]")).to_have_attribute("data-pile", "s")
    column = player.card("1").bounding_box()
    assert player.notice.bounding_box()["y"] > column["y"] + column["height"]

    run = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"
    player.lay_out(
        layout("KS", "KS", "KH", f"KD KD KC KC {run} AS", "QD", "QD", "QC", "QC").to_text()
    )
    player.press("hint")
    expect(player.page.locator("[data-hinted]")).to_have_attribute("data-card", "AS")
    words = player.notice.bounding_box()
    assert words["y"] + words["height"] < player.card("4").bounding_box()["y"]


@pytest.mark.parametrize(
    ("locale", "words"),
    [("en-GB", "8♥ onto 9♥: it frees the A♠."), ("ru-RU", "8♥ на 9♥: откроется Т♠.")],
)
def test_a_hint_is_a_moving_ghost_with_a_reason_and_does_not_mark_the_game(visit, locale, words):
    position = layout("AS 8H", "KC 9H", "TH 9H", "5C", "5C", "5D", "5D", "5S", up="AH AH")
    player = visit(position, locale=locale, motion=True)
    player.press("hint")
    expect(player.notice).to_contain_text(words)
    ghost = player.page.locator(".ghost")
    expect(ghost).to_have_attribute("data-from", advise(position).source)
    assert ghost.evaluate("ghost => ghost.getAnimations().length") == 1
    player.sees(position)
    player.tap("s")
    expect(ghost).to_have_count(0)
    expect(player.notice).to_be_empty()
    expect(player.page.locator("#game-deal")).not_to_contain_text("·")


@pytest.mark.journey
def test_a_hint_names_its_idea_and_leads_through_its_moves_with_two_arrows_at_most(visit):
    position = layout("4C 7H 8D", "KS 9D", "KS 5C", "KC 8H", "KC", "KD", "KD", "KH", stock="QS QD")
    player = visit(position, size=PHONE)
    page, numbers = player.page, player.page.locator(".arrows text")
    player.press("hint")
    expect(player.notice).to_contain_text("In 3 moves you can empty column 1. First, 8♦ onto 9♦.")
    expect(numbers).to_have_text(["1", "2"])
    player.notice.get_by_role("button", name="Clear a column").click()
    expect(page.locator('[data-idea="empty_a_column"]')).to_be_in_viewport()
    page.click("#manual .close")
    page.click("[data-hinted]")
    expect(player.notice).to_have_text("Move 2 of 3: 7♥ onto 8♥.")
    expect(numbers).to_have_text(["2", "3"])
    page.click("[data-hinted]")
    expect(numbers).to_have_text(["3"])
    page.click("[data-hinted]")
    player.wait()
    player.sees(position.play("1-2").play("1-4").play("1-3"))
    expect(page.locator(".ghost, .arrows, #notice p")).to_have_count(0)
