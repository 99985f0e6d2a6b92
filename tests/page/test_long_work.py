"""Long work shows its progress, can be cancelled, and holds up no move."""

import json

import pytest
from playwright.sync_api import expect

from josephine import Game
from josephine.formats.links import link_to
from tests.support.many_games import EXPORT
from tests.support.positions import TWO_TRAP, layout

TABLE = layout("KC 8H", "9H", "9H")
WORDS = {
    "en": ("Opening the game", "Cancel", "Nothing was changed"),
    "ru": ("Открываем партию", "Прервать", "Всё осталось как было"),
}


def long_link(steps):
    moves = ".".join(["1-2", *["2-3", "3-2"] * (steps // 2 - 1)])
    return f"?variant=josephine#layout={link_to(Game(TABLE), None)['layout']}&moves={moves}"


def saved_games(server):
    return server.post("history", {})[1]


@pytest.mark.parametrize("locale", WORDS)
def test_a_long_link_shows_progress_and_can_be_cancelled(visit, server, locale):
    working, cancel, cancelled = WORDS[locale]
    player = visit(TWO_TRAP, locale=locale, size=(360, 640))
    page, before = player.page, saved_games(server)
    page.goto(f"{server.url}/{long_link(100_000)}")
    expect(page.locator("#long-work")).to_contain_text(working)
    page.wait_for_function("() => document.querySelector('#long-work progress').value > 0")
    page.get_by_role("button", name=cancel, exact=True).click()
    expect(player.notice).to_contain_text(cancelled)
    expect(page.locator("#long-work")).to_be_hidden()
    player.wait()
    player.sees(TWO_TRAP)
    assert saved_games(server) == before


def test_a_slow_link_is_waited_for_and_is_no_lost_server(visit, server):
    player, sent = visit(), []
    page = player.page
    page.on("request", lambda request: request.url.endswith("/link") and sent.append(request))
    release = player.stall("link")
    page.goto(f"{server.url}/{long_link(4)}")
    page.wait_for_timeout(5000)  # a move would be given up after four seconds
    expect(page.locator("#offline")).to_be_hidden()
    release()
    player.wait()
    assert len(sent) == 1
    player.sees(TABLE.play("1-2"))


def test_an_import_goes_on_beside_play_and_cancelled_it_adds_nothing(visit, server):
    export = json.loads(EXPORT.read_bytes())
    export["games"] = [{**export["games"][0], "id": f"abcdef00{n:08x}"} for n in range(3000)]
    player = visit(TABLE)
    page = player.page
    player.press("saves")
    player.choose_file("Load from a file", json.dumps(export).encode())
    expect(page.locator("#saves .long-work")).to_contain_text("Importing", timeout=15_000)
    page.keyboard.press("Escape")
    player.play("1-2")
    player.sees(TABLE.play("1-2"))
    page.click("#long-work button")
    expect(player.notice).to_contain_text("Nothing was changed")
    assert len(saved_games(server)) == 1


@pytest.mark.parametrize("route", ["export", "layout"])
def test_a_dialog_shows_the_progress_of_its_own_work_and_cancels_it(visit, route):
    player = visit(TABLE)
    page = player.page
    release = player.stall(f"api/{route}")
    page.route("**/progress", lambda sent: sent.fulfill(json={"progress": 0.4}))
    if route == "export":
        player.press("saves")
        page.get_by_role("button", name="Save to a file").click()
    else:
        player.press("layout")
        page.fill("#layout textarea", TWO_TRAP.to_text())
        page.click("#layout .primary")
    dialog = page.locator("dialog[open]")
    expect(dialog.locator("progress")).to_have_attribute("value", "0.4")
    with page.expect_response("**/cancel"):
        dialog.get_by_role("button", name="Cancel").click()
    release()
    expect(dialog).to_contain_text("Nothing was changed")
    expect(dialog.locator("progress")).to_be_hidden()
    player.sees(TABLE)


def answer_before_the_search_ends(route):
    unsettled = {"status": "playing", "score": None, "searching": True}
    route.fulfill(json={**route.fetch().json(), **unsettled})


def test_a_dead_end_is_shown_when_its_search_ends(visit):
    player = visit(TWO_TRAP)
    page = player.page
    page.route("**/play", answer_before_the_search_ends)
    release = player.stall("ending")
    player.hold(player.on_card("7"), player.on_pile("f"))
    page.mouse.up()
    expect(page.locator("#moves")).to_have_text("1")
    expect(page.locator("body[data-busy]")).to_have_attribute("data-state", "playing")
    release()
    player.wait()
    assert player.state == "stuck"
    expect(page.locator("#dead-end")).to_contain_text("Cards home: 68 of 104")
    expect(page.locator("#announcer")).to_contain_text("A dead end")


def test_the_search_for_a_dead_end_holds_up_no_gesture(visit):
    player, held = visit(TWO_TRAP), []
    page = player.page
    page.route("**/play", answer_before_the_search_ends)
    page.route("**/ending", lambda route: held.append((route, route.fetch())))
    player.hold(player.on_card("7"), player.on_pile("f"))
    page.mouse.up()
    while not held:
        page.wait_for_timeout(20)
    player.press("undo")
    player.sees(TWO_TRAP)
    route, dead_end = held[0]
    assert dead_end.json()["status"] == "no_moves"
    with page.expect_event("requestfinished", lambda sent: sent.url.endswith("/ending")):
        route.fulfill(response=dead_end)
    player.press("tracker")
    assert player.state == "playing"
