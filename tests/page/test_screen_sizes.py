import itertools
import json
import struct

import pytest
from playwright.sync_api import expect

from josephine.rules.variants import VARIANTS
from tests.support.fingers import fingers_on
from tests.support.positions import layout

SIZES = [(360, 640), (640, 360), (768, 1024), (1024, 768), (1366, 768), (2560, 1440)]
LONG_COLUMN = "2C 5D 9S KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
SCROLL = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.mark.parametrize(
    ("size", "settings"),
    [(size, {}) for size in SIZES]
    + [(size, {"left_handed": True, "large_index": True}) for size in (SIZES[0], SIZES[4])],
    ids=str,
)
def test_the_longest_column_and_the_fullest_waste_fit(visit, server, size, settings):
    server.choose(**settings)
    player = visit(size=size, locale="ru")
    for variant, rules in VARIANTS.items():
        # Sixty Thieves deals a card more to each column.
        longest = "4C " * (rules.depth > 4) + LONG_COLUMN
        # With nine cards still to draw, no offer to finish takes the waste's room.
        position = layout(
            longest, variant=variant, stock="KC QD JS KD QC JC KS QS JD", rest="waste"
        )
        player.lay_out(position.to_text())
        table, boxes = player.page.locator("#table").bounding_box(), player.boxes()
        for _, _, x, y, width, height in boxes:
            assert table["x"] <= x <= table["x"] + table["width"] - width
            assert table["y"] <= y <= table["y"] + table["height"] - height

        column = [box for box in boxes if box[0] == "1"]
        assert len(column) == len(longest.split())
        # The index takes the top 19% of a card, or 29% with large indices.
        index = column[0][5] * (0.28 if settings or size[0] < 700 else 0.18)
        assert all(b[3] - a[3] >= index - 1 for a, b in itertools.pairwise(column))
        assert len({box[2:4] for box in boxes if box[0] == "w"}) > 8, variant
        assert player.page.evaluate(SCROLL) == list(size)


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
def test_on_a_phone_the_controls_are_at_the_thumbs_edge(visit, size):
    player = visit(size=size)
    buttons = player.page.locator("nav button:visible")
    actions = buttons.evaluate_all("all => all.map((button) => button.dataset.action)")
    assert actions == ["undo", "redo", "hint", "today", "menu"]
    for button in buttons.all():
        box = button.bounding_box()
        assert box["y"] > 570 if size[0] < size[1] else box["x"] > 550


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
def test_a_drag_or_a_pinch_never_scrolls_or_zooms(visit, size):
    position = layout("8H", "9H")
    player = visit(position, size=size, has_touch=True, is_mobile=True)
    touch = fingers_on(player)
    (x, y), (to_x, _) = player.on_card("1"), player.on_pile("2")
    touch("touchStart", (x, y))
    for step in (*range(1, 15), *range(14, 0, -1)):
        touch("touchMove", (to_x, y + 12 * step))
    touch("touchEnd")
    player.wait()
    player.sees(position.play("1-2"))

    middle = size[0] / 2, size[1] * 0.7
    for step in range(12):
        fingers = [(middle[0] + side * (10 + 10 * step), middle[1]) for side in (-1, 1)]
        touch("touchMove" if step else "touchStart", *fingers)
    touch("touchEnd")
    view = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]"
    assert player.page.evaluate(view) == [1, 0, 0]


def test_the_left_handed_layout_puts_the_stock_on_the_other_side(visit, server):
    server.choose(left_handed=True)
    for size in SIZES[:2]:
        player = visit(layout("8H", waste="3C 7H"), size=size)
        assert player.on_pile("s")[0] > size[0] * 0.75
        player.play("w-1", "s")
        assert (player.count("1"), player.count("w")) == (2, 2)


def test_it_can_sit_on_a_home_screen(visit, server):
    page = visit().page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    sizes = [
        struct.unpack(">II", server.fetch(f"/{icon['src']}")[1][16:24])
        for icon in manifest["icons"]
    ]
    assert sizes == [(192, 192), (512, 512)]


def test_turning_or_resizing_mid_game_and_mid_drag_keeps_the_game_and_fits(visit, server):
    position = layout("8H", "9H", "4D", "5D")
    player = visit(position, size=SIZES[0])
    page, position = player.page, position.play("1-2")
    player.play("1-2")
    for width, height in (SIZES[1], SIZES[4], SIZES[0]):
        player.hold(player.on_card("3"), player.on_pile("4"))
        expect(page.locator(".held")).to_have_count(1)
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".held, .light.lit")).to_have_count(0)
        page.mouse.up()
        player.wait()
        player.sees(position)
        boxes = player.boxes()
        assert all(x + w <= width and y + h <= height for _, _, x, y, w, h in boxes)
        assert page.evaluate(SCROLL) == [width, height]
        player.open()
        assert player.boxes() == boxes
    player.play("3-4")
    assert server.saved_position() == position.play("3-4")
