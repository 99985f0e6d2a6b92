"""The table matches the game after fast, repeated or overlapping gestures."""

import random

import pytest
from playwright.sync_api import expect

from josephine import deal
from tests.support.fingers import fingers_on
from tests.support.positions import layout

# Each tap on the waste would move a card, and the next then lies in the same place.
WASTE = layout("9H", "9S", "9C", waste="KD KD QD QD JD JD TD TD 9D 9D 7D 7D 6D 8C 8S 8H")


@pytest.mark.parametrize("motion", [True, False])
def test_a_double_or_triple_click_moves_one_card(visit, motion):
    player = visit(WASTE, motion=motion)
    for clicks in (2, 3):
        player.page.mouse.click(*player.on_card("w"), click_count=clicks, delay=60)
        player.wait()
        player.sees(WASTE.play("w-1"))
        player.press("undo")
        player.page.wait_for_timeout(600)  # or the next click would count as one more


def test_a_slow_double_click_moves_one_card(visit):
    player = visit(WASTE)
    player.tap("w")
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.wait()
    player.sees(WASTE.play("w-1"))


def test_a_gesture_on_a_card_that_has_gone_up_does_not_play_the_one_beneath(visit):
    start = layout("8H", "9H", "KD AS")
    player = visit(start)
    release = player.stall("play")
    for source, target in ("12", "34"):
        player.hold(player.on_card(source), player.on_pile(target))
        player.page.mouse.up()
    release()
    player.wait()
    player.sees(start.play("1-2").play("3-f"))


def test_a_press_brings_the_table_up_to_date_at_once(visit):
    player = visit(layout("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "9H", up="KS"), motion=True)
    card = player.on_card("2")
    player.page.clock.pause_at(2_000_000_000)
    with player.page.expect_response("**/play"):
        player.page.mouse.click(*player.on_pile("s"))
    expect(player.page.locator("#moves")).to_have_text("1")
    assert player.count("1") == 13
    player.page.mouse.move(*card)
    player.page.mouse.down()
    assert player.count("1") == 0


def test_a_double_tap_of_a_finger_moves_one_card(visit):
    player = visit(WASTE, size=(360, 640), has_touch=True)
    point = player.on_card("w")
    # With time stopped, the second tap is quick however slow this machine is.
    player.page.clock.pause_at(2_000_000_000)
    player.page.touchscreen.tap(*point)
    player.page.touchscreen.tap(*point)
    player.page.clock.resume()
    player.wait()
    player.sees(WASTE.play("w-1"))


def test_fast_clicks_on_the_stock_draw_one_card_each(visit):
    player = visit(layout("5H"), motion=True)
    player.page.mouse.click(*player.on_pile("s"), click_count=12)
    player.wait()
    assert (player.count("w"), player.count("s")) == (12, 91)


def test_a_drag_during_an_animation(visit):
    start = layout("3S 2S AS 8H", "9H", "4D", "5D", up="3S")
    player = visit(start, motion=True)
    grab, drop = player.on_card("3"), player.on_pile("4")
    player.page.mouse.click(*player.on_card("1"))
    player.hold(grab, drop)
    player.page.mouse.up()
    player.wait()
    player.sees(start.play("1-2").play("1-f").play("1-f").play("1-f").play("3-4"))


def test_a_drag_released_outside_the_window_goes_back(visit):
    player = visit(WASTE)
    boxes, card = player.boxes(), player.card("w").bounding_box()
    # Held by its foot, the card is still over a column that takes it.
    foot = (card["x"] + card["width"] / 2, card["y"] + card["height"] - 4)
    player.hold(foot, (player.on_pile("1")[0], 775))
    player.page.mouse.up()
    player.wait()
    player.sees(WASTE)
    assert player.boxes() == boxes


def test_an_undo_in_mid_drag_puts_the_card_down(visit):
    player = visit(WASTE)
    player.play("w-1")
    player.hold(player.on_card("w"), player.on_pile("2"))
    player.page.keyboard.press("Control+z")
    player.page.mouse.up()
    player.wait()
    player.sees(WASTE)


def test_a_second_finger_does_nothing(visit):
    player = visit(WASTE, size=(360, 640), has_touch=True)
    touch = fingers_on(player)
    target, stock = player.on_pile("1"), player.on_pile("s")
    touch("touchStart", player.on_card("w"))
    touch("touchMove", target)
    touch("touchStart", target, stock)
    touch("touchEnd")
    player.wait()
    player.sees(WASTE.play("w-1"))


@pytest.mark.parametrize("variant", ["josephine", "indian"])
def test_a_storm_of_gestures(visit, server, variant):
    player, chance = visit(deal(3, variant), motion=True), random.Random(variant)
    mouse, stock = player.page.mouse, player.on_pile("s")

    def anywhere():
        return chance.uniform(40, 1320), chance.uniform(330, 520)

    for _ in range(120):
        match chance.choice(["draw", "tap", "tap", "drag", "drag", "Control+z", "Control+y"]):
            case "draw":
                mouse.click(*stock)
            case "tap":
                mouse.click(*anywhere(), click_count=chance.randint(1, 3))
            case "drag":
                player.hold(anywhere(), anywhere())
                mouse.up()
            case keys:
                player.page.keyboard.press(keys)
    player.wait()
    assert server.saved_position() != deal(3, variant)
    player.sees(server.saved_position())
    boxes = player.boxes()
    player.open()
    assert player.boxes() == boxes


def test_a_double_click_on_the_winning_draw_brings_no_complaint(visit):
    player = visit(layout(up="KC KC KD KD KH KH KS QS"))
    player.page.mouse.dblclick(*player.on_pile("s"))
    player.wait()
    assert player.state == "won"
    expect(player.notice).to_be_empty()


def test_quick_taps_on_different_cards_of_a_column_all_count(visit):
    player = visit(layout("8H 8S 8C", "9H", "9S", "9C"))
    points = [player.on_card("1", depth) for depth in (1, 2, 3)]
    player.page.clock.pause_at(2_000_000_000)
    for played, point in enumerate(points, 1):
        player.page.mouse.click(*point)
        expect(player.page.locator("#moves")).to_have_text(str(played))


def test_a_slow_tap_with_a_wobble_is_a_tap(visit):
    player = visit(WASTE)
    x, y = player.on_card("w")
    player.hold((x, y), (x + 8, y + 6))
    player.page.wait_for_timeout(400)
    player.page.mouse.up()
    player.wait()
    player.sees(WASTE.play("w-1"))


def test_a_finger_resting_on_the_felt_is_no_hindrance(visit):
    player = visit(WASTE, size=(360, 640), has_touch=True)
    touch, felt = fingers_on(player), (340, 400)
    touch("touchStart", felt)
    touch("touchStart", felt, player.on_pile("s"))
    touch("touchEnd")
    player.wait()
    player.sees(WASTE.play("s"))
