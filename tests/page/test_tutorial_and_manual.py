import pytest
from playwright.sync_api import expect

from josephine.app.table.lessons import LESSONS
from josephine.rules.variants import VARIANTS


@pytest.mark.journey
def test_a_newcomer_plays_the_tutorial_and_comes_back_to_the_deal(visit, server):
    player = visit(size=(360, 640))
    page, dealt = player.page, server.saved_position()
    page.click("#welcome .primary")
    player.wait()
    player.tap("s")
    expect(page.locator("#tutorial")).to_contain_text("take it back")
    for number, lesson in enumerate(LESSONS, 1):
        expect(page.locator("#tutorial h2")).to_contain_text(f"{number}/{len(LESSONS)}")
        for move in lesson.moves.split():
            expect(page.locator(".ghost")).to_have_attribute("data-from", move[0])
            player.play(move)
        page.click("#tutorial-next")
        player.wait()
    expect(page.locator("#tutorial")).to_be_hidden()
    player.sees(dealt)
    player.open()
    expect(page.locator("#welcome")).to_be_hidden()
    assert not server.setup()["has_played"]


def test_the_offer_can_be_declined_for_good_and_goes_with_the_first_move(visit):
    first, second = visit(), visit()
    with first.page.expect_response("**/api/settings"):
        first.page.get_by_role("button", name="No, thanks").click()
    first.open()
    expect(first.page.locator("#welcome")).to_be_hidden()
    expect(second.page.locator("#welcome")).to_be_visible()
    second.tap("s")
    expect(second.page.locator("#welcome")).to_be_hidden()


def test_the_manual_shows_each_games_own_rules(visit):
    player = visit(locale="ru")
    manual = player.page.locator("#manual")
    player.press("manual")
    for variant, rules in VARIANTS.items():
        manual.locator("select").select_option(variant)
        expect(manual).to_contain_text(f"{rules.columns} рядов по {rules.depth}")
        dealt = 52 * rules.decks - rules.stock_size
        expect(manual.locator(".dealt img")).to_have_count(dealt + 1)
        expect(manual).to_contain_text("можно пересдать" if rules.redeals else "Пересдачи нет")
        allowed = sum(rules.builds(f"8{suit}", "9D") for suit in "CDHS") + rules.runs_move
        expect(manual.locator("figure.yes")).to_have_count(allowed)
        expect(manual.get_by_text("нужны два пустых ряда")).to_have_count(int(not rules.runs_move))
