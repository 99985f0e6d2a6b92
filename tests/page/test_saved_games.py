"""Looking changes nothing, and the page says of a game what the saves say."""

from datetime import date

from playwright.sync_api import expect

from josephine import Game, deal
from josephine.deals.catalogue import daily_deal
from josephine.formats.links import link_to
from tests.support.deal_seven import WIN
from tests.support.positions import NEARLY_WON


def listed(server):
    return server.post("history", {})[1]


def played(server, number, **turn):
    game = server.post("deal", {"deal": str(number)})[1]
    return server.turn(game, "play", source="s", **turn)


def test_a_replay_changes_nothing_until_the_player_plays_from_there(visit, server):
    old, new = played(server, 5, elapsed_ms=61_000), played(server, 6)
    player = visit()
    page, name = player.page, player.page.locator("#game-deal")
    page.clock.install()
    before = listed(server)[1]

    def replay():
        player.press("history")
        page.locator("#history li", has_text="Deal 5").get_by_text("Watch").click()
        expect(page.locator("#timeline")).to_be_visible()

    replay()
    page.clock.run_for(9000)
    expect(page.locator("#clock")).to_have_text("1:01")
    assert listed(server)[1] == before
    page.click("#timeline .close")
    expect(name).to_contain_text("Deal 6")
    expect(player.notice).to_be_empty()
    replay()
    player.open()
    expect(name).to_contain_text("Deal 6")
    assert [game["id"] for game in listed(server)] == [new["id"], old["id"]]

    replay()
    with page.expect_response("**/resume"):
        page.click("#timeline .primary")
    player.open()
    expect(name).to_contain_text("Deal 5")


def test_one_win_has_one_time_and_a_restart_of_it_has_a_way_back(visit, server):
    player = visit(NEARLY_WON)
    page, medal = player.page, player.page.locator("#win-figures b").first
    game = server.post("resume", {})[1]
    server.turn(game, "clock", elapsed_ms=61_000)
    page.clock.install()
    player.open()
    release = player.stall("play")
    page.mouse.click(*player.on_card("1"))
    page.clock.run_for(2500)
    release()
    player.wait()
    time = f"1:{listed(server)[0]['elapsed_ms'] // 1000 - 60:02}"
    for away, back in (("undo", '[data-action="redo"]'), ("restart", "#notice button")):
        expect(medal).to_have_text(time)
        expect(page.locator("#clock")).to_have_text(time)
        player.press(away)
        page.clock.run_for(3000)
        page.click(back)
    expect(medal).to_have_text(time)


def test_a_link_shows_what_it_says_and_offers_the_game_played_on_from_it(visit):
    player = visit(query="?deal=7#moves=s")
    page = player.page
    player.tap("s")
    player.open("?deal=7#moves=s")
    expect(page.locator("#moves")).to_have_text("1")
    player.notice.get_by_text("Go to my game").click()
    expect(page.locator("#moves")).to_have_text("2")

    game = Game(deal(7))
    for move in WIN:
        game.play(move)
    player.open(f"?deal=7#moves={link_to(game, '7')['moves']}")
    expect(page.locator("#medal h2")).to_have_text("Solved")
    expect(page.locator("#medal p").first).to_have_text(f"{len(WIN)} moves")
    player.press("history")
    expect(page.locator("#history .result").first).to_have_text("imported solution")


def test_a_pasted_solution_is_pointed_to_and_its_win_is_not_counted(visit):
    player = visit()
    player.lay_out(f"{NEARLY_WON.to_text()}\nmoves: 1-f 1-f 2-f")
    player.notice.get_by_text("Watch them").click()
    expect(player.page.locator("#timeline")).to_be_visible()
    player.lay_out(NEARLY_WON.to_text())
    player.play("1-f")
    expect(player.page.locator("#win-uncounted")).to_be_visible()


def test_a_daily_keeps_its_date_in_the_list_and_in_a_link(visit, server):
    day = date(2025, 3, 9)
    server.turn(server.post("daily", {"date": str(day), "level": "hard"})[1], "play", source="s")
    player = visit()
    page = player.page
    player.press("history")
    expect(page.locator("#history li")).to_contain_text("Daily deal, 9 Mar 2025")
    page.keyboard.press("Escape")
    player.press("share")
    result = "Josephine, 9 March 2025, hard: can you win it?"
    expect(page.locator("#share-link")).to_have_value(f"{result}\nDeal {daily_deal(day, 'hard')}")
    page.check('#share [name="moves"]')
    code = page.input_value("#share-link").split()[-1]
    assert code == f"?variant=josephine&deal={daily_deal(day, 'hard')}&daily={day}#moves=s_3-f_3-f"
    player.open(code)
    expect(page.locator("#game-deal")).to_contain_text("9 Mar 2025")


def test_a_deleted_game_can_be_brought_back_from_the_list_and_from_the_table(visit, server):
    games = [played(server, number)["id"] for number in (5, 6)]
    player = visit()
    page = player.page
    player.press("history")
    for way_back in ("#history .deleted button", "#notice button"):
        page.locator("#history li", has_text="Deal 6").get_by_label("Delete").click()
        expect(page.locator("#game-deal")).to_contain_text("Deal 5")
        assert [game["id"] for game in listed(server)] == games[:1]
        if "notice" in way_back:
            page.keyboard.press("Escape")
        page.mouse.move(0, 0)
        page.click(way_back)
        expect(page.locator("#game-deal")).to_contain_text("Deal 6")
        page.mouse.move(0, 0)
    assert {game["id"] for game in listed(server)} == set(games)


def test_every_deleted_game_can_be_brought_back_after_a_change_of_tab(visit, server):
    games = {played(server, number)["id"] for number in (4, 5, 6, 7)}
    player = visit()
    page = player.page
    player.press("history")
    for count, number in enumerate((4, 5, 6), 1):
        page.locator("#history li", has_text=f"Deal {number}").get_by_label("Delete").click()
        expect(page.locator("#history .deleted")).to_have_count(count)
    page.get_by_role("radio", name="Won").check()
    expect(page.locator("#history li")).to_have_count(3)
    page.locator("#history .deleted", has_text="Deal 4").get_by_role("button").click()
    expect(page.locator("#history li")).to_have_count(2)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Bring them back").click()
    player.press("history")
    expect(page.locator("#history li")).to_have_count(4)
    assert {game["id"] for game in listed(server)} == games


def test_settings_changed_offline_are_saved_in_order_and_reach_another_device(visit, server):
    player, other = visit(), visit()
    page = player.page
    player.press("settings")
    release = player.stall("api/settings")
    page.check('#settings [value="night"]')
    page.check('#settings [value="contrast"]')
    with page.expect_response(lambda answer: "contrast" in (answer.request.post_data or "")):
        release()
    assert server.setup()["settings"]["theme"] == "contrast"
    expect(other.page.locator("html")).to_have_attribute("data-theme", "contrast")


def test_a_game_deleted_in_another_tab_is_not_offered_as_saved(visit, server):
    played(server, 5)
    game = played(server, 6)
    player = visit()
    server.post(f"games/{game['id']}/delete", {})
    expect(player.page.locator("#game-deal")).to_contain_text("Deal 5")
    expect(player.notice).to_be_empty()
