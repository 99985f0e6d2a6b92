from playwright.sync_api import expect

from tests.support.positions import NEARLY_WON, TWO_TRAP


def test_the_twentieth_day_in_flower_earns_a_card_back(visit, server):
    for day in range(1, 20):
        server.lay_out(NEARLY_WON, f"2025-03-{day:02}", "easy")
        server.turn(server.post("resume", {})[1], "play", source="1", target="f")
    server.lay_out(TWO_TRAP, "2025-03-20", "easy")
    player = visit(size=(360, 640), timezone_id="UTC")
    page = player.page
    page.clock.set_fixed_time("2025-03-20T12:00:00Z")
    player.press("today")
    expect(page.locator(".keepsake")).to_contain_text("19 days in flower")
    page.keyboard.press("Escape")
    player.play("7-f")
    player.press("today")
    expect(page.locator(".days .bud")).to_have_accessible_name("20 March: played, a bud")
    page.get_by_role("checkbox", name="A well-kept month").press("Space")
    page.keyboard.press("Escape")
    player.press("settings")
    expect(page.get_by_role("radio", name="Pink rose")).to_be_checked()
    expect(page.locator(".card_back img")).to_have_count(5)


def test_a_past_day_fits_a_small_phone_and_does_not_claim_todays_puzzle(visit, server):
    server.choose(large_text=True)
    for level, position, source in (("easy", NEARLY_WON, "1"), ("medium", TWO_TRAP, "7")):
        server.lay_out(position, "2025-03-19", level)
        game = server.post("resume", {})[1]
        server.turn(game, "play", source=source, target="f", elapsed_ms=4_000_000)
    player = visit(size=(320, 568), locale="ru", timezone_id="UTC")
    page = player.page
    page.clock.set_fixed_time("2025-03-20T12:00:00Z")
    player.press("today")
    expect(page.locator("#today .puzzle-offer")).to_be_visible()
    page.click('[data-day="2025-03-19"]')
    expect(page.locator(".daily.lost")).to_be_visible()
    expect(page.locator("#today .puzzle-offer")).to_be_hidden()
    labels = page.locator(".daily .how")
    assert labels.evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)") == [0, 0, 0]
    assert len(set(labels.evaluate_all("all => all.map(e => e.getBoundingClientRect().y)"))) == 1
