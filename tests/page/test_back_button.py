from playwright.sync_api import expect

from tests.support.positions import layout

TABLE = layout("8H", "9H")


def arrive_from_another_page(visit, server):
    player = visit(TABLE)
    player.page.goto(f"{server.url}/icon.svg")
    player.open()
    return player


def test_back_closes_a_dialog_before_it_leaves_the_page(visit, server):
    player = arrive_from_another_page(visit, server)
    page = player.page
    player.play("1-2")
    for name in ("menu", "pick", "settings"):
        player.press(name)
        expect(page.locator("dialog[open]")).to_be_visible()
        page.evaluate("history.back()")
        expect(page.locator("dialog[open]")).to_have_count(0)
        player.sees(TABLE.play("1-2"))
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/icon.svg")


def test_one_back_leaves_the_page_after_dialogs_closed_in_other_ways(visit, server):
    player = arrive_from_another_page(visit, server)
    page = player.page
    player.press("settings")
    page.click("#settings .close")
    player.press("menu")
    page.keyboard.press("Escape")
    player.play("1-2")
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/icon.svg")


def test_a_tab_keeps_its_own_game_through_back_and_a_reload(visit, server):
    player = visit(TABLE)
    player.press("pick")
    player.page.fill("#deal-number", "7")
    player.page.keyboard.press("Enter")
    player.wait()
    player.press("menu")
    player.page.evaluate("history.back()")
    expect(player.page.locator("#menu")).to_be_hidden()
    server.turn(server.post("deal", {"deal": "8"})[1], "play", source="s")
    player.page.reload()
    expect(player.page.locator("#game-deal")).to_contain_text("Deal 7")


def test_a_dialog_opened_the_moment_that_another_closes_stays_open(visit):
    player = visit(TABLE)
    page = player.page
    # As in an installed game, with no page before this one. Going back is slow there.
    page.evaluate("""() => {
      Object.defineProperty(history, "length", {value: 2});
      const back = history.back.bind(history);
      history.back = () => (window.finishGoingBack = back);
    }""")
    player.press("menu")
    page.keyboard.press("Escape")
    player.press("settings")
    page.evaluate("""new Promise((done) => {
      addEventListener("popstate", done, {once: true});
      finishGoingBack();
    })""")
    player.wait()
    expect(page.locator("#settings")).to_be_visible()
    page.evaluate("finishGoingBack()")
    expect(page.locator("dialog[open]")).to_have_count(0)
