"""The waste reads in order on every screen, and takes only the room that it needs."""

import itertools
import math

import pytest
from playwright.sync_api import expect

from josephine import deal
from tests.support.positions import layout
from tests.support.screens import Screen, use_screen

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}
SCREENS = [(360, 640), (640, 360), (390, 844), (844, 390), (768, 1024), (1024, 768), (1366, 768)]
LONG_COLUMN = "2C 5D 9S KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"

# All of a tile must show, and the strip along the top of a whole card.
READABLE = """() => [...document.querySelectorAll('[data-in="w"]')].filter((card) => {
  const {x, y, width, height} = card.getBoundingClientRect();
  const depth = card.matches(".tile") ? 0.85 : 0.25;
  return Math.min(width, height) >= 19 && [0.15, 0.85].every((across) => [0.15, depth].every(
    (down) => document.elementFromPoint(x + width * across, y + height * down) === card));
}).length"""

WATCH_GLIDES = """() => {
  window.glided = new Set();
  addEventListener("transitionrun", ({target}) => glided.add(target));
}"""
GLIDED_IN_THE_WASTE = """() => [...glided]
  .filter(({dataset}) => dataset.in === "w").map(({dataset}) => Number(dataset.at))"""


def after_draws(count):
    position = deal(7)
    for _ in range(count):
        position = position.play("s")
    return position


def gap_between(one, other):
    (x, y, width, height), (left, top, across, down) = one, other
    return math.hypot(
        max(left - x - width, x - left - across, 0), max(top - y - height, y - top - down, 0)
    )


@pytest.mark.parametrize("left_handed", [False, True])
def test_each_card_lies_beside_the_one_drawn_before_it(visit, server, left_handed):
    server.choose(left_handed=left_handed, tutorial_seen=True)
    player = visit(after_draws(45), **PHONE)
    for size in SCREENS:
        use_screen(player, Screen(*size))
        waste = [box[2:] for box in reversed(player.boxes()) if box[0] == "w"]
        top, oldest = waste[0], waste[-1]
        assert max(itertools.starmap(gap_between, itertools.pairwise(waste))) < top[2] / 3, size
        assert min(box[2] * box[3] for box in waste[:4]) > 1.8 * oldest[2] * oldest[3], size
        assert player.page.evaluate(READABLE) >= (45 if size[1] > 400 else 30), size


def test_thirty_cards_can_be_read_beside_the_longest_column(visit, server):
    server.choose(tutorial_seen=True)
    player = visit(**PHONE)
    for variant in ("josephine", "forty-thieves", "sixty-thieves"):
        server.lay_out(layout(LONG_COLUMN, variant=variant, stock="KC QD JS", rest="waste"))
        player.open("?resume")
        for size in ((320, 568), (360, 640), (640, 360)):
            use_screen(player, Screen(*size))
            assert player.page.evaluate(READABLE) >= 30, (variant, size)


def test_the_stock_is_large_and_stays_put_while_the_waste_takes_room_from_the_columns(
    visit, server
):
    server.choose(tutorial_seen=True)
    player = visit(after_draws(4), **PHONE)
    stock, field = (player.page.locator(name) for name in ('[data-pile="s"]', "#field"))
    plate, room, card = stock.bounding_box(), field.bounding_box(), player.card("1").bounding_box()
    assert plate["width"] > 2 * card["width"]
    assert plate["y"] > 480
    expect(player.page.locator("#browse")).to_be_hidden()
    for _ in range(2):
        player.page.touchscreen.tap(plate["x"] + plate["width"] - 4, plate["y"] + 4)
        player.wait()
    assert player.count("w") == 6
    assert stock.bounding_box() == plate
    assert field.bounding_box()["height"] < room["height"] - 30
    assert player.card("1").bounding_box()["width"] == card["width"]


def test_a_draw_glides_only_the_newest_cards_of_a_long_waste(visit, server):
    server.choose(tutorial_seen=True, auto_moves="off")
    player = visit(after_draws(30), motion=True, **PHONE)
    player.page.evaluate(WATCH_GLIDES)
    player.tap("s")
    assert sorted(player.page.evaluate(GLIDED_IN_THE_WASTE)) == list(range(25, 31))


def test_the_count_of_hidden_cards_fits_its_button_when_a_panel_leaves_one_lane(visit, server):
    server.choose(tutorial_seen=True, large_text=True)
    player = visit(layout(LONG_COLUMN, stock="KC", rest="waste"), size=(320, 568), locale="ru")
    player.press("timeline")
    expect(player.page.locator("#timeline")).to_be_visible()
    assert player.page.evaluate(READABLE) < 5
    assert player.page.locator("#browse").evaluate("e => e.scrollWidth <= e.clientWidth")
