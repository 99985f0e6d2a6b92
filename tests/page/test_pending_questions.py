"""A question outlasts a move, and is answered for the position that is then on the table."""

import pytest
from playwright.sync_api import expect

from josephine import Game, advise
from tests.support.positions import TWO_TRAP, layout


def keep_preparing(player):
    """Answer as on the very first start, until the function returned is called."""
    is_ready = []
    for route in ("**/hint", "**/ask"):
        player.page.route(
            route,
            lambda sent: sent.fallback() if is_ready else sent.fulfill(json={"state": "preparing"}),
        )
    return lambda: is_ready.append(True)


def test_a_hint_asked_while_the_solver_prepares_is_for_the_position_after_a_move(visit):
    position = layout("AS 8H", "KC 9H", "TH 9H", "5C", "5C", "5D", "5D", "5S", up="AH AH")
    first, game = advise(position), Game(position)
    game.play(first)
    second = advise(game.position)
    assert first.source != second.source
    player = visit(position)
    finish_preparing = keep_preparing(player)
    player.press("hint")
    expect(player.page.locator("#working")).to_contain_text("Getting ready")
    player.play(first)
    expect(player.page.locator("#working")).to_be_visible()
    finish_preparing()
    expect(player.page.locator(".ghost")).to_have_attribute("data-from", second.source)
    expect(player.page.locator("#working")).to_be_hidden()


@pytest.mark.parametrize(
    ("service", "waiting", "shown", "words"),
    [
        ("outlook", "#outlook", "#outlook", "No win from here"),
        ("review", "#working", "#review", "Move 1 lost the game"),
    ],
)
def test_the_coach_answers_after_a_move_made_while_it_prepares(
    visit, service, waiting, shown, words
):
    player = visit(TWO_TRAP)
    finish_preparing = keep_preparing(player)
    player.consult(service)
    expect(player.page.locator(waiting)).to_contain_text("Getting ready")
    player.play("7-f")
    finish_preparing()
    expect(player.page.locator(shown)).to_contain_text(words)


def test_an_answer_that_arrives_after_a_move_is_not_shown(visit):
    player, held = visit(TWO_TRAP), []
    page, badge = player.page, player.page.locator("#outlook")
    player.consult("outlook")
    expect(badge).to_have_attribute("data-verdict", "winnable")
    page.route("**/ask", lambda route: held.append(route), times=1)
    player.consult("outlook")
    player.play("7-f")
    expect(badge).to_have_attribute("data-verdict", "lost")
    with page.expect_event("requestfinished", lambda sent: sent.url.endswith("/ask")):
        held[0].fulfill(json={"state": "done", "answer": {"verdict": "winnable", "move": None}})
    player.press("tracker")
    assert badge.get_attribute("data-verdict") == "lost"


def test_progress_is_shown_and_the_wait_can_be_given_up(visit):
    player = visit(query="?deal=7")
    thinking = {"state": "thinking", "progress": 0.25}
    player.page.route("**/ask", lambda sent: sent.fulfill(json=thinking))
    player.consult("review")
    expect(player.page.locator("#working progress")).to_have_attribute("value", "0.25")
    player.page.click("#working .close")
    expect(player.page.locator("#working")).to_be_hidden()
    player.tap("s")
    assert player.count("w") == 1


def test_a_question_does_not_follow_the_player_into_another_game(visit):
    player = visit(TWO_TRAP)
    keep_preparing(player)
    player.press("hint")
    expect(player.page.locator("#working")).to_be_visible()
    player.press("new")
    expect(player.page.locator("#working")).to_be_hidden()
