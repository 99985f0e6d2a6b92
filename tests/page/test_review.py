from playwright.sync_api import expect

from josephine.formats.links import link_to
from tests.support.fallible_games import fallible_game

# Its fifth move is a draw that buries the five of spades.
DEAL, SLIPS, GOOD_STEPS = 1346721, 0.35, 4


def save_game(server, steps):
    game = fallible_game(DEAL, slips=SLIPS, most_steps=steps)
    saved = server.post("deal", {"deal": str(DEAL)})[1]
    for move, *_ in game.steps:
        target = None if move.source == "s" else move.target
        saved = server.turn(saved, "play", source=move.source, target=target, count=move.count)
    return game, saved


def test_the_player_tries_the_better_move_before_it_is_shown(visit, server):
    game, _ = save_game(server, 7)
    player = visit(size=(320, 568))
    page, counsel = player.page, player.page.locator("#counsel")
    player.consult("review")
    expect(page.locator("#review")).to_contain_text("Move 5 lost the game")
    expect(page.locator("#review")).not_to_contain_text("5♠")
    page.click("#review-try")
    player.wait()
    player.tap("s")
    expect(counsel).to_contain_text("That loses too")
    counsel.get_by_text("Try again").click()
    player.wait()
    player.sees(game.positions[GOOD_STEPS])
    player.tap("w")
    expect(counsel).to_contain_text("Yes: that keeps the win")
    expect(counsel).to_contain_text("Drawing buried the 5♠ under the 10♣")


def test_help_in_a_review_is_for_the_position_shown_and_stays_for_playing_on(visit, server):
    game, saved = save_game(server, 8)
    server.turn(saved, "undo")
    player = visit()
    page = player.page
    player.consult("review")
    expect(page.locator("#moves")).to_have_text(str(GOOD_STEPS))
    page.locator("#review input").press("End")
    expect(page.locator("#moves")).to_have_text("7")
    for key in "yyzzz":
        page.keyboard.press(key)
    expect(page.locator("#moves")).to_have_text(str(GOOD_STEPS))
    assert server.saved_position() == game.positions[7]

    player.consult("outlook")
    expect(player.notice).to_have_text("You can still win")
    player.press("hint")
    expect(page.locator("#review")).to_contain_text("5♠ onto 6♠")
    page.click("#review-answer")
    page.click("#review-resume")
    expect(page.locator("#review")).to_be_hidden()
    player.wait()
    expect(page.locator("[data-hinted]")).to_have_attribute("data-card", "5S")
    assert server.saved_position() == game.positions[GOOD_STEPS]


def test_guarded_play_is_silent_until_the_game_is_lost_and_offers_the_way_back(visit, server):
    game, _ = save_game(server, GOOD_STEPS)
    player = visit()
    page, counsel = player.page, player.page.locator("#counsel")
    player.press("coach")
    with page.expect_response("**/ask"):
        page.check('[name="guarded"]')
    page.keyboard.press("Escape")
    expect(page.locator("#game-deal")).to_contain_text("assisted")
    expect(counsel).to_be_hidden()
    player.tap("s")
    expect(counsel).to_contain_text("can no longer be won. It still could 1 move ago.")
    player.tap("s")
    counsel.get_by_text("Go back 2 moves").click()
    expect(counsel).to_be_hidden()
    player.wait()
    player.sees(game.positions[GOOD_STEPS])


def test_the_guard_says_nothing_of_an_unknown_verdict_and_a_long_way_back_is_told_first(
    visit, server
):
    save_game(server, 7)
    server.choose(guarded=True)
    player = visit()
    answers = {
        "outlook": {"verdict": "unknown", "move": None},
        "rescue": {"last": 8, "last_winnable": 2, "first_lost": 9},
    }
    player.page.route(
        "**/ask",
        lambda route: route.fulfill(
            json={"state": "done", "answer": answers[route.request.post_data_json["question"]]}
        ),
    )
    with player.page.expect_response("**/ask"):
        player.tap("s")
    player.consult("rescue")
    expect(player.notice).to_contain_text("winnable is 6 moves back")
    expect(player.page.locator("#counsel")).to_be_hidden()
    expect(player.page.locator("#moves")).to_have_text("8")
    player.page.click("#notice .link")
    expect(player.page.locator("#moves")).to_have_text("2")


def test_a_won_game_shows_what_was_found_and_stays_unassisted(visit, server):
    won = fallible_game(7414, slips=0)
    server.post("link", link_to(won, "7414"))
    player = visit()
    player.press("coach")
    expect(player.page.locator("#review")).to_contain_text("Well found!")
    expect(player.page.locator(".arrows.winnable")).to_have_count(1)
    player.page.click("#review .close")
    expect(player.page.locator("#win")).to_be_visible()
    assert not server.post("resume", {})[1]["assisted"]
