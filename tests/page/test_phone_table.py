"""What a small or zoomed screen must still show."""

import pytest
from playwright.sync_api import expect

from josephine import deal
from tests.support.positions import layout

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}
LONG_COLUMN = "2C 5D 9S KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"


def card_width(player):
    return player.card("1").bounding_box()["width"]


def test_sixty_thieves_is_played_in_two_rows_of_large_cards(visit, server):
    player = visit(deal(1, "sixty-thieves"), **PHONE)
    assert card_width(player) >= 40
    assert player.on_pile("7")[1] > player.card("1").bounding_box()["y"] + card_width(player)

    position = layout("8H", "4S", *["KD"] * 3, "KC", "9H", "5S 2C", "AC", variant="sixty-thieves")
    server.choose(auto_moves="off")
    server.lay_out(position)
    player = visit(**PHONE)
    player.play("1-7", "9-f")
    player.page.touchscreen.tap(*player.on_card("8"))
    player.wait()
    for key in ("2", "Escape", "ArrowDown", "ArrowUp", "Enter", "ArrowDown", "Enter"):
        player.page.keyboard.press(key)
    player.wait()
    player.sees(position.play("1-7").play("9-f").play("8-f").play("2-8"))


@pytest.mark.parametrize(("size", "is_phone"), [((1366, 768), False), ((360, 640), True)], ids=str)
def test_zooming_never_makes_cards_smaller(visit, server, size, is_phone):
    server.lay_out(layout(LONG_COLUMN))
    widths = []
    for zoom in (1, 2, 3):
        window = tuple(side // zoom for side in size)
        player = visit(size=window, device_scale_factor=zoom, has_touch=is_phone)
        widths.append(card_width(player) * zoom)
    assert widths[0] <= min(widths[1:])


def test_a_card_held_at_the_edge_scrolls_a_zoomed_table_to_a_column_out_of_sight(visit, server):
    position = layout(LONG_COLUMN, "KS", *[""] * 5, "2H")
    server.choose(auto_moves="off")
    player = visit(position, size=(120, 213), device_scale_factor=3, has_touch=True)
    page = player.page
    player.card("1").scroll_into_view_if_needed()
    last = page.locator('[data-pile="8"]')
    expect(last).not_to_be_in_viewport()
    room = page.locator("#viewport").bounding_box()
    player.hold(player.on_card("1"), (room["x"] + room["width"] - 4, room["y"] + 4))
    expect(last).to_be_in_viewport(ratio=0.9)
    page.mouse.move(room["x"] + room["width"] / 2, room["y"] + room["height"] / 2)
    page.mouse.move(*player.on_pile("8"))
    page.mouse.up()
    player.wait()
    player.sees(position.play("1-8"))


def test_all_of_the_menu_can_be_reached_on_the_lowest_phone(visit):
    page = visit(size=(640, 280), locale="ru", has_touch=True).page
    for button in page.locator("nav button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.tap('[data-action="menu"]')
    items = page.locator("#menu button:visible")
    for item in (items.first, items.last):
        item.scroll_into_view_if_needed()
        expect(item).to_be_in_viewport(ratio=0.95)
