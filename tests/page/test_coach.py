"""The warning, the way back, the win played out, and waiting for any answer."""

import pytest
from playwright.sync_api import expect

from josephine import Game, advise, deal
from tests.support.positions import TWO_TRAP, layout
from tests.support.thrown_games import thrown_away

PHONE = (360, 640)


@pytest.mark.journey
def test_a_warning_is_silent_and_marks_nothing_until_the_game_is_lost(visit, server):
    number, hints, blunder = thrown_away()
    game = Game(deal(number))
    for move in hints:
        game.play(move)
    player = visit(game.position, size=PHONE)
    page, warning = player.page, player.page.locator("#warning")
    player.press("coach")
    expect(page.locator("#coach :is(.service, input):visible")).to_have_count(5)
    with page.expect_response("**/warning"):
        page.check('[name="guarded"]')
    page.keyboard.press("Escape")
    expect(warning).to_be_hidden()
    assert not server.post("resume", {})[1]["assisted"]

    player.play(blunder)
    expect(warning).to_contain_text("can no longer be won, but 1 move ago it could.")
    expect(page.locator("#game-deal")).to_contain_text("coach")
    player.tap("s")
    expect(warning).to_contain_text("2 moves ago")
    page.click("#warning-back")
    expect(warning).to_be_hidden()
    player.wait()
    player.sees(game.position)


def test_a_warning_marks_no_game_that_was_only_opened(visit, server):
    number, hints, blunder = thrown_away()
    game = Game(deal(number))
    for move in (*hints, blunder):
        game.play(move)
    server.choose(guarded=True)
    player, asked = visit(game.position), []
    player.page.on("request", lambda sent: sent.url.endswith("/warning") and asked.append(sent))
    player.open()
    player.press("tracker")
    assert asked == []
    player.tap("s")
    expect(player.page.locator("#warning")).to_be_visible()


def test_a_dead_end_is_taken_back_and_the_coach_plays_out_the_win(visit):
    player = visit(TWO_TRAP, size=(640, 360))
    page = player.page
    player.play("7-f")
    expect(page.locator("#dead-end .why p")).to_be_visible()
    page.click('#dead-end [data-offer="rescue"]')
    expect(player.notice).to_contain_text("Back 1 move")
    player.wait()
    player.sees(TWO_TRAP)
    player.consult("watch")
    expect(page.locator("#watched")).to_contain_text("This win is the coach")
    expect(page.locator("#win, #playback").locator("visible=true")).to_have_count(0)
    page.click("#watched .primary")
    expect(page.locator("#moves")).to_have_text("0")


def test_the_win_can_be_paused_stepped_and_taken_over(visit, server):
    player = visit(query="?deal=7", size=PHONE)
    page, moves = player.page, player.page.locator("#moves")
    player.consult("watch")
    page.click("#playback-speed")
    expect(page.locator("#playback-speed")).to_contain_text("2×")
    expect(moves).not_to_have_text("0")
    player.page.keyboard.press("m")
    expect(page.locator("#playback-run")).to_have_text("Play")
    player.page.keyboard.press("Escape")
    player.wait()
    expect(page.locator(".ghost")).to_be_visible()
    paused_at = int(moves.inner_text())
    page.click("#playback-step")
    expect(moves).to_have_text(str(paused_at + 1))

    page.click("#playback-run")
    player.tap("s")
    expect(page.locator("#playback-run")).to_have_text("Play")
    page.click("#playback-stop")
    expect(page.locator("#playback")).to_be_hidden()
    player.wait()
    player.sees(server.saved_position())


def test_a_way_back_that_may_be_too_long_is_offered_and_not_taken(visit):
    player = visit(query="?deal=7")
    player.play(*"sss")
    unsure = {"last": 3, "last_winnable": 1, "first_lost": 4}
    player.page.route("**/rescue", lambda route: route.fulfill(json=unsure))
    player.consult("rescue")
    expect(player.notice).to_contain_text("could still win 2 moves ago")
    expect(player.page.locator("#moves")).to_have_text("3")
    player.page.click("#notice .link")
    expect(player.page.locator("#moves")).to_have_text("1")


def test_a_slow_hint_shows_its_wait_and_is_given_for_the_position_after_a_move(visit):
    position = layout("AS 8H", "KC 9H", "TH 9H", "5C", "5C", "5D", "5D", "5S", up="AH AH")
    first, game = advise(position), Game(position)
    game.play(first)
    player = visit(position)
    page, working = player.page, player.page.locator("#working")
    preparing = {"progress": 0, "is_preparing": True}
    page.route("**/progress", lambda route: route.fulfill(json=preparing))
    for give_up in (lambda: page.click("#working .close"), lambda: player.play(first)):
        player.stall("hint")
        player.press("hint")
        expect(working).to_contain_text("getting ready")
        with page.expect_request("**/cancel"):
            give_up()
        expect(working).to_be_hidden()
    expect(page.locator(".ghost")).to_have_attribute("data-from", advise(game.position).source)

    player.stall("hint")
    player.press("hint")
    with page.expect_request("**/cancel"):
        player.press("new")
    expect(page.locator("#working:visible, .ghost")).to_have_count(0)
