import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from josephine import deal
from josephine.store.database import FILE_NAME, Database
from tests.support.positions import layout

TABLE = layout("8H", "9H", "4D", "5D")


def test_a_reload_resumes_with_history_redo_steps_and_time(visit, server):
    player = visit(TABLE)
    player.play("1-2", "3-4")
    player.press("undo")
    with player.page.expect_response(
        lambda answer: (answer.request.post_data_json or {}).get("elapsed_ms", 0) > 2000
    ):
        pass
    server.kill()
    server.start()
    player.page.reload()
    player.wait()
    assert player.page.inner_text("#clock") >= "0:02"
    player.sees(TABLE.play("1-2"))
    player.press("redo")
    player.sees(TABLE.play("1-2").play("3-4"))
    player.press("restart")
    player.sees(TABLE)
    expect(player.page.locator("#clock")).to_have_text("0:00")


def test_cards_land_without_waiting_for_the_server(visit):
    player = visit(TABLE)
    release = player.stall("play")
    for source, target in ("12", "34"):
        player.hold(player.on_card(source), player.on_pile(target))
        player.page.mouse.up()
    player.sees(TABLE.play("1-2").play("3-4"))
    expect(player.page.locator("body")).to_have_attribute("data-busy", "")
    expect(player.page.locator("#moves")).to_have_text("0")

    release()
    player.wait()
    expect(player.page.locator("#moves")).to_have_text("2")


@pytest.mark.journey
def test_the_page_says_the_server_is_away_and_carries_on(visit, server):
    player = visit(TABLE)
    player.hold(player.on_card("1"), player.on_pile("2"))
    player.page.route("**/clock", lambda route: route.fulfill(json={}))
    server.kill()
    player.page.mouse.up()
    expect(player.page.locator("#offline")).to_contain_text("not answering")
    expect(player.page.locator("#offline")).to_be_visible()
    server.start()
    player.wait()
    expect(player.page.locator("#offline")).to_be_hidden()
    player.play("3-4")
    assert server.saved_position() == TABLE.play("1-2").play("3-4")


def test_an_idle_page_notices_too(visit, server):
    player = visit(TABLE)
    server.kill()
    expect(player.page.locator("#offline")).to_be_visible(timeout=15_000)
    player.page.click('[data-action="new"]')
    server.start()
    expect(player.page.locator("#offline")).to_be_hidden(timeout=15_000)
    player.wait()
    player.sees(TABLE)


def test_a_move_whose_answer_is_lost_is_played_once(visit, server):
    player = visit(TABLE)
    player.page.route("**/play", lambda route: (route.fetch(), route.abort()), times=1)
    player.tap("s")
    player.sees(TABLE.play("s"))
    assert server.saved_position() == TABLE.play("s")
    expect(player.notice).to_be_empty()


@pytest.mark.journey
def test_a_stale_tab_catches_up_instead_of_playing(visit, server):
    first, second = visit(TABLE), visit()
    second.page.route("**/clock", lambda route: route.fulfill(json={}))
    first.play("1-2")
    second.play("3-4")
    expect(second.notice).to_contain_text("another tab")
    second.sees(TABLE.play("1-2"))
    assert server.saved_position() == TABLE.play("1-2")

    second.play("3-4")
    expect(first.page.locator("#moves")).to_have_text("2", timeout=15_000)
    first.sees(TABLE.play("1-2").play("3-4"))


def test_a_move_that_is_not_saved_is_taken_back(visit):
    player = visit(TABLE)
    player.page.route(
        "**/play", lambda route: route.fulfill(status=507, json={"error": "not_saved"})
    )
    player.play("1-2")
    expect(player.notice).to_contain_text("could not be saved")
    player.sees(TABLE)


def test_a_link_opens_its_deal_and_keeps_the_other_game(visit, server):
    player = visit(query="?variant=maria&deal=12345678901234567890")
    player.sees(deal(12345678901234567890, "maria"))
    player.tap("s")
    played = server.saved_position()
    player.open("?deal=2")
    player.sees(deal(2))
    player.open("?variant=maria&deal=12345678901234567890")
    player.sees(played)


def test_a_bad_link_says_so_and_resumes(visit):
    player = visit(TABLE)
    for query, words in (
        ("?deal=<b>0", "A deal number is"),
        ("?variant=x&deal=1", "does not have"),
    ):
        player.open(query)
        expect(player.notice).to_contain_text(words)
        player.sees(TABLE)


def test_a_bad_deal_number_is_explained_in_the_picker(visit):
    player = visit(TABLE)
    player.press("pick")
    player.page.fill("#deal-number", "seven")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#deal-error")).to_contain_text("whole number")
    player.sees(TABLE)


def test_a_new_game_dealt_by_mistake_can_be_taken_back(visit):
    player = visit(TABLE)
    player.play("1-2")
    player.page.dblclick('[data-action="new"]')
    player.wait()
    player.press("new")
    assert player.count("s") == 72
    player.notice.get_by_role("button").click()
    player.wait()
    player.sees(TABLE.play("1-2"))


def test_undos_in_a_stale_tab_take_back_nothing(visit, server):
    first = visit(TABLE)
    first.play("1-2")
    second = visit()
    second.page.route("**/clock", lambda route: route.fulfill(json={}))
    release = second.stall("undo")
    first.play("3-4")
    second.page.dblclick('[data-action="undo"]')
    expect(second.page.locator("body")).to_have_attribute("data-busy", "")
    release()
    second.wait()
    assert server.saved_position() == TABLE.play("1-2").play("3-4")


def test_a_damaged_game_is_reported_and_another_is_dealt(visit, server):
    server.lay_out(TABLE)
    with closing(Database(server.folder)) as database:
        database.execute("UPDATE games SET start = '{}'")
    player = visit()
    expect(player.notice).to_contain_text("damaged")
    assert (player.state, player.count("s")) == ("playing", 72)


@pytest.mark.parametrize("action", ["new", "restart"])
def test_the_clock_waits_for_the_first_move_of_a_fresh_deal(visit, action):
    player = visit(TABLE)
    player.play("1-2")
    player.press(action)
    with player.page.expect_request("**/clock") as keeping_time:
        pass
    assert keeping_time.value.post_data_json["elapsed_ms"] == 0


def test_the_clock_stops_in_a_hidden_tab(visit):
    player = visit(TABLE)
    player.page.clock.install()
    player.open()
    # Else a leap in time gives up a request in flight, and the clock stops for a lost server.
    player.page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal; }")
    player.play("1-2")
    set_hidden = """(hidden) => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.evaluate(set_hidden, True)
    player.page.clock.fast_forward("30:00")
    player.page.evaluate(set_hidden, False)
    expect(player.page.locator("#clock")).to_have_text(re.compile(r"^0:\d\d$"))
    player.page.clock.fast_forward("10:00")
    expect(player.page.locator("#clock")).to_have_text(re.compile(r"^10:\d\d$"))


def test_a_restart_by_mistake_can_be_taken_back(visit):
    player = visit(TABLE)
    player.play("1-2", "3-4", "s")
    player.press("undo")
    player.press("restart")
    player.notice.get_by_role("button").click()
    player.wait()
    player.sees(TABLE.play("1-2").play("3-4"))


def test_a_slow_server_loses_no_gesture(visit):
    player = visit(TABLE)
    release = player.stall("play")
    player.hold(player.on_card("1"), player.on_pile("3"))
    player.page.mouse.up()
    player.page.mouse.click(*player.on_pile("s"), click_count=3)
    for action in ("undo", "undo", "redo"):
        player.page.click(f'[data-action="{action}"]')
    release()
    player.wait()
    player.sees(TABLE.play("s").play("s"))


def test_the_player_is_told_where_damaged_saves_went(visit, server):
    server.kill()
    for file in server.folder.glob(f"{FILE_NAME}*"):
        file.write_text("noise " * 999)
    server.start()
    player = visit()
    expect(player.page.get_by_role("alert").first).to_contain_text("josephine.damaged-")
    player.page.click("#trouble .close")
    expect(player.page.locator("#trouble")).to_be_hidden()


def test_a_new_game_whose_answer_is_lost_is_dealt_once(visit):
    player, answers = visit(), []

    def lose_the_first_two(route):
        response = route.fetch()
        answers.append(response.json()["id"])
        route.abort() if len(answers) < 3 else route.fulfill(response=response)

    player.page.route("**/deal", lose_the_first_two)
    player.press("new")
    assert len(answers) == 3
    assert len(set(answers)) == 1


def test_busy_is_set_within_the_gestures_own_event(visit):
    player = visit(TABLE)
    player.play("1-2")
    assert player.page.evaluate("""() => {
      document.querySelector('[data-action="undo"]').click();
      return document.body.hasAttribute("data-busy");
    }""")


@pytest.mark.parametrize("first", ["never arrived", "saved", "saved before a restart"])
def test_a_reload_loses_no_gesture_that_was_shown_and_repeats_none(visit, server, first):
    player, held = visit(TABLE), []
    page = player.page
    page.route("**/play", lambda route: held.append(route), times=1)
    page.mouse.click(*player.on_pile("s"))
    player.hold(player.on_card("1"), player.on_pile("2"))
    page.mouse.up()
    page.mouse.click(*player.on_pile("s"))
    assert (player.count("w"), player.count("2")) == (2, 2)
    assert server.saved_position() == TABLE
    if first != "never arrived":
        assert held[0].fetch().ok
    if first == "saved before a restart":
        server.kill()
        server.start()

    for _ in range(2):
        page.reload()
        player.wait()
        player.sees(TABLE.play("s").play("1-2").play("s"))
        expect(page.locator("#moves")).to_have_text("3")
        expect(player.notice).to_be_empty()


def test_unsaved_gestures_are_not_played_on_a_game_that_has_moved_on(visit, server):
    player = visit(TABLE)
    player.stall("play")
    player.page.mouse.click(*player.on_pile("s"), click_count=2)
    game = server.post("resume", {})[1]
    for source, target in ("12", "34"):
        game = server.turn(game, "play", source=source, target=target)
    player.page.reload()
    player.wait()
    player.sees(TABLE.play("1-2").play("3-4"))
