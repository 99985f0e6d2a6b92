from playwright.sync_api import expect

from josephine import deal
from tests.support.positions import NEARLY_WON, layout

TABLE = layout("8H", "9H", "4D", "5D")


def test_a_win_is_saved_with_its_move_and_counts_once(visit, server):
    player = visit(NEARLY_WON)
    player.play("1-f")
    server.kill()
    server.start()
    player.open()
    player.press("undo")
    player.press("redo")
    player.press("new")
    player.press("statistics")
    page, tally = player.page, player.page.locator("#statistics .tally")
    expect(tally).to_contain_text("Won 1 of 1")
    page.get_by_role("button", name="Start afresh").click()
    expect(tally).to_have_count(0)
    page.get_by_role("button", name="Count all games").click()
    expect(tally).to_contain_text("Won 1 of 1")
    page.select_option("#statistics select", "maria")
    expect(tally).to_have_count(0)


def choose(player, name):
    player.press("history")
    player.page.locator("#history li").last.get_by_role("button", name=name).click()
    player.wait()


def test_a_past_game_is_replayed_resumed_and_tried_again(visit):
    player, played = visit(TABLE), TABLE.play("1-2").play("3-4")
    player.play("1-2", "3-4")
    player.open("?deal=2")
    choose(player, "Watch")
    expect(player.page.locator("#timeline-place")).to_have_text("Move 1 of 2")
    expect(player.page.locator("#timeline-place")).to_have_text("Move 2 of 2")
    player.page.click("#timeline .close")
    player.wait()
    player.sees(deal(2))
    choose(player, "Resume")
    player.sees(played)
    choose(player, "Try again")
    player.sees(TABLE)
    choose(player, "Resume")
    player.sees(played)


def test_a_long_list_comes_a_page_at_a_time(visit, server):
    for _ in range(35):
        server.turn(server.post("deal", {})[1], "play", source="s")
    player = visit()
    player.press("history")
    expect(player.page.locator("#history li")).to_have_count(30)
    player.page.get_by_role("button", name="Show more").click()
    expect(player.page.locator("#history li")).to_have_count(35)
    player.page.check('[name="shelf"][value="won"]')
    expect(player.page.locator("#history .empty")).to_be_visible()
