import pytest
from playwright.sync_api import expect

from josephine import Game, Move, deal
from tests.support.positions import TWO_TRAP
from tests.support.thrown_games import thrown_away

PHONE = (360, 640)


def moves_made(player):
    return player.page.locator("#moves")


def threw_it_away(visit, server):
    number, hints, blunder = thrown_away()
    saved, game = server.post("deal", {"deal": str(number)})[1], Game(deal(number))
    for move in (Move.parse(str(each)) for each in (*hints, blunder, "s", "s")):
        target = None if move.source == "s" else move.target
        saved = server.turn(saved, "play", source=move.source, target=target, count=move.count)
        game.play(move)
    player = visit()
    return player, game, len(hints), blunder


@pytest.mark.long
def test_a_game_thrown_away_is_reviewed_taken_back_and_won(visit, server):
    player, game, good, blunder = threw_it_away(visit, server)
    page = player.page
    player.consult("review")
    expect(page.locator("#review")).to_contain_text(f"Move {good + 1} lost the game")
    expect(page.locator("#review")).to_contain_text("It could be avoided")
    expect(page.locator(".ghost.lost")).to_have_attribute("data-from", blunder.source)
    expect(page.locator(".ghost.winnable")).to_have_count(0)
    page.click("#review-answer")
    expect(page.locator(".ghost.winnable")).to_be_visible()
    player.sees(game.positions[good])

    page.locator("#review input").press("ArrowRight")
    expect(page.locator("#review-place")).to_have_text(f"After move {good + 1}: lost")
    expect(page.locator(".ghost")).to_have_count(0)
    page.click("#review .close")
    expect(moves_made(player)).to_have_text(str(game.cursor))

    player.consult("rescue")
    expect(player.notice).to_contain_text("Back 3 moves")
    expect(moves_made(player)).to_have_text(str(good))
    expect(page.locator('[data-action="redo"]')).to_be_enabled()

    page.clock.install()
    player.consult("watch")
    expect(page.locator("#playback")).to_be_visible()
    while player.state != "won":
        page.clock.run_for(700)
    page.clock.run_for(1000)
    expect(page.locator("#watched")).to_contain_text("does not count as your win")
    expect(page.locator("#win")).to_be_hidden()
    expect(page.locator("#playback")).to_be_hidden()
    page.click("#watched .primary")
    expect(moves_made(player)).to_have_text("0")


def test_the_win_can_be_paused_stepped_hurried_and_taken_over(visit, server):
    player = visit(query="?deal=7", size=PHONE)
    page = player.page
    player.consult("watch")
    page.click("#playback-speed")
    expect(page.locator("#playback-speed")).to_contain_text("2×")
    expect(moves_made(player)).not_to_have_text("0")
    page.click("#playback-run")
    expect(page.locator("#playback-run")).to_have_text("Play")
    player.wait()
    paused_at = int(moves_made(player).inner_text())
    expect(page.locator(".ghost.winnable")).to_be_visible()
    expect(page.locator("#playback-caption")).not_to_be_empty()
    numbers = ["1", *page.locator(".arrows text").all_text_contents()]
    stops_at = str(paused_at + int(numbers[-1][-1]))
    page.click("#playback-step")
    expect(moves_made(player)).to_have_text(stops_at)
    page.wait_for_timeout(900)
    expect(moves_made(player)).to_have_text(stops_at)

    page.click("#playback-run")
    player.tap("s")
    expect(page.locator("#playback-run")).to_have_text("Play")
    page.click("#playback-stop")
    expect(page.locator("#playback")).to_be_hidden()
    player.sees(server.saved_position())


def test_the_live_badge_never_shows_an_answer_for_another_position(visit):
    player = visit(TWO_TRAP)
    page, badge = player.page, player.page.locator("#outlook")
    player.press("coach")
    page.check('[name="live_outlook"]')
    page.click("#coach .close")
    expect(badge).to_contain_text("You can still win")
    expect(page.locator("#game-deal")).to_contain_text("assisted")

    number, hints, blunder = thrown_away()
    player.open(f"?deal={number}")
    player.play(*hints[:-1])
    expect(badge).to_have_attribute("data-verdict", "winnable")
    # The answer for the last good position arrives only after the losing move.
    release = player.stall("ask")
    player.play(hints[-1])
    expect(badge).to_have_attribute("data-verdict", "thinking")
    player.play(blunder)
    expect(badge).to_have_attribute("data-verdict", "lost")
    with page.expect_response("**/ask"):
        release()
    page.wait_for_timeout(100)
    expect(badge).to_have_attribute("data-verdict", "lost")
    page.click('#outlook [data-offer="rescue"]')
    expect(badge).to_have_attribute("data-verdict", "winnable")


def test_a_single_answer_goes_with_the_next_move(visit):
    player = visit(query="?deal=100001")
    player.consult("outlook")
    expect(player.page.locator("#outlook")).to_contain_text("No win from here")
    player.tap("s")
    expect(player.page.locator("#outlook")).to_be_hidden()
    player.consult("review")
    expect(player.page.locator("#review")).to_contain_text("could never have been won")


def test_a_dead_end_offers_the_way_back_and_the_coach_shows_the_move(visit):
    player = visit(TWO_TRAP, size=PHONE, locale="ru-RU")
    player.play("7-f")
    player.page.click('#dead-end [data-offer="rescue"]')
    expect(player.notice).to_contain_text("Отменён 1 ход")
    player.wait()
    player.sees(TWO_TRAP)
    player.consult("show")
    expect(player.notice).to_contain_text("Первый ход к победе: 2♠ на фундамент.")
    expect(player.page.locator(".ghost")).to_have_attribute("data-from", "w")


def test_the_review_tells_twins_apart(visit):
    player = visit(TWO_TRAP)
    player.play("7-f")
    player.page.click('#dead-end [data-offer="review"]')
    expect(player.page.locator(".finding")).to_contain_text("from column 7")
    player.page.click("#review-answer")
    expect(player.page.locator(".finding")).to_contain_text(["only one 2♠", "from the waste"])


def test_a_review_changes_nothing_however_it_is_left(visit, server):
    player, game, _, _ = threw_it_away(visit, server)
    for leave in ("Escape", "t"):
        player.consult("review")
        expect(player.page.locator(".ghost.lost")).to_be_visible()
        player.tap("s")
        player.page.keyboard.press(leave)
        expect(player.page.locator("#review")).to_be_hidden()
        player.wait()
        player.sees(game.position)
        assert server.saved_position() == game.position


def test_the_win_pauses_behind_a_dialog_and_a_dead_end_gets_an_answer(visit):
    player = visit(query="?deal=7")
    player.consult("watch")
    expect(player.page.locator("#playback-run")).to_have_text("Pause")
    player.lay_out("")
    expect(player.page.locator("#playback-run")).to_have_text("Play")
    player.page.keyboard.press("Escape")
    player.lay_out(TWO_TRAP.to_text())
    player.play("7-f")
    player.consult("outlook")
    expect(player.page.locator("#outlook")).to_contain_text("No win from here")
