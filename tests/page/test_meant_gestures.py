"""A gesture does what was meant, and a refusal gives its true reason."""

import pytest
from playwright.sync_api import expect

from josephine import Game, advise, deal
from josephine.deals.catalogue import FIRST_DEAL
from tests.support.fingers import fingers_on
from tests.support.positions import TWO_TRAP, layout

PHONE = (360, 640)


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(player, point, between):
    """The page's clock stands still, so that a slow machine cannot part the two taps."""
    page, touch = player.page, fingers_on(player)
    page.clock.install(time=0)
    page.clock.pause_at(10**6)
    for wait in (between, lambda: page.clock.resume()):
        touch("touchStart", point)
        touch("touchEnd")
        wait()
    player.wait()


@pytest.mark.long
def test_a_newcomer_wins_by_pressing_hint_and_tapping_the_card_that_it_shows(visit):
    player, game = visit(size=PHONE), Game(deal(FIRST_DEAL))
    while not game.position.is_won:
        player.page.click('[data-action="hint"]')
        player.page.click("[data-hinted]")
        game.play(advise(game.position))
        expect(player.page.locator("#moves")).to_have_text(str(game.cursor))
    expect(player.page.locator("#medal h2")).to_have_text("You won!")


@pytest.mark.parametrize("ask_target", [False, True])
def test_the_hinted_move_is_made_where_a_plain_tap_would_make_another(visit, server, ask_target):
    server.choose(ask_target=ask_target)
    game = Game(deal(10))
    for _ in range(53):
        game.play(advise(game.position))
    player = visit(game.position)
    page, hinted = player.page, advise(game.position)
    page.clock.install()
    player.press("hint")
    expect(page.locator("[data-hinted]")).to_have_attribute("data-card", "6H")
    page.clock.run_for(20_000)
    expect(player.notice).to_contain_text("6♥")
    page.click("[data-hinted]")
    player.wait()
    game.play(hinted)
    player.sees(game.position)
    expect(page.locator("[data-hinted], .ghost, #notice p")).to_have_count(0)

    player.press("hint")
    expect(page.locator("[data-hinted]")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("[data-hinted], .ghost, #notice p")).to_have_count(0)


def test_a_hints_words_stay_below_the_columns_unless_they_would_hide_its_card(visit):
    player = visit(layout("KS", "KS", "KH", "KH", "KD", "KD", "KC", "KC"), size=PHONE)
    player.press("hint")
    expect(player.page.locator("[data-hinted]")).to_have_attribute("data-pile", "s")
    column = player.card("1").bounding_box()
    assert player.notice.bounding_box()["y"] > column["y"] + column["height"]

    run = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"
    player.lay_out(
        layout("KS", "KS", "KH", f"KD KD KC KC {run} AS", "QD", "QD", "QC", "QC").to_text()
    )
    player.press("hint")
    expect(player.page.locator("[data-hinted]")).to_have_attribute("data-card", "AS")
    words = player.notice.bounding_box()
    assert words["y"] + words["height"] < player.card("4").bounding_box()["y"]


def test_a_double_tap_on_next_does_not_skip_the_tutorial(visit):
    player = visit(size=PHONE, has_touch=True)
    player.press("tutorial")
    player.play("3-5", "3-f")
    title = player.page.locator("#tutorial h2")
    tap_twice(
        player, centre(player, "#tutorial-next"), lambda: expect(title).to_contain_text("2/4")
    )
    expect(title).to_be_visible()


def test_a_double_tap_on_a_dead_ends_restart_does_not_bring_the_moves_back(visit):
    player = visit(TWO_TRAP, size=PHONE, has_touch=True)
    player.play("7-f")
    link = player.notice.locator("button")
    tap_twice(player, centre(player, '#dead-end [data-offer="restart"]'), link.wait_for)
    player.sees(TWO_TRAP)
    link.click()
    expect(player.page.locator("#dead-end")).to_be_visible()


def test_a_double_tap_on_new_game_deals_once(visit):
    player = visit(size=PHONE, has_touch=True)
    dealt, name = [], player.page.locator("#game-deal")
    player.page.on("request", lambda sent: sent.url.endswith("/deal") and dealt.append(sent))
    first = name.inner_text()
    tap_twice(
        player, centre(player, '[data-action="new"]'), lambda: expect(name).not_to_have_text(first)
    )
    assert len(dealt) == 1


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


@pytest.mark.parametrize("across", [0.1, 0.9])
def test_a_card_put_back_off_centre_stays_in_its_column(visit, across):
    position = layout("7H", "KS 6H", "7H", "KD", "KD", "KC", "KC", "KH")
    player = visit(position, size=PHONE)
    box = player.card("2").bounding_box()
    x, y = box["x"] + box["width"] * across, box["y"] + 10
    for aside in (-12, 12):
        player.hold((x, y), (x, y + 90))
        player.page.mouse.move(x + aside, y)
        player.page.mouse.up()
        player.wait()
        player.sees(position)
        expect(player.notice).to_be_empty()


def test_each_refusal_gives_its_true_reason(visit):
    position = layout("KS 6H", "KH", "9D 8D", "KD 5S", "KD 6S", "KC 9D", "KC 3C", "KH 3C")
    player = visit(position)
    page = player.page
    reasons = {
        "14": "The 6♥ does not go on the 5♠",
        "w4": "The waste is empty",
        "f4": "No card can go there",
        "04": "There is no such column",
    }
    for keys, reason in reasons.items():
        page.keyboard.type(keys)
        expect(player.notice).to_contain_text(reason)
        player.wait()
        expect(page.locator(".chosen")).to_have_count(0)

    page.mouse.click(*player.on_card("7"), delay=800)
    expect(player.notice).to_contain_text("The 3♣ has nowhere to go")
    player.play("4-5")
    player.play("3-6")
    player.press("timeline")
    page.click("#timeline-back")
    expect(page.locator("#moves")).to_have_text("1")
    player.tap("1")
    expect(player.notice).to_contain_text("You are only looking")
