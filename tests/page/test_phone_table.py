"""What a small or zoomed screen must still show."""

import pytest
from playwright.sync_api import expect

from josephine import deal
from tests.support.positions import NEARLY_WON, layout
from tests.support.screens import Screen, use_screen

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
    for button in page.locator("nav button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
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


def test_the_offer_of_the_tutorial_fits_a_zoomed_phone_or_is_not_shown(visit):
    player = visit(size=(180, 320), locale="ru", has_touch=True)
    for size in ((180, 320), (240, 426), (640, 280)):
        use_screen(player, Screen(*size))
        for answer in player.page.locator("#welcome button").all():
            expect(answer).to_be_in_viewport(ratio=0.99)
    for size in ((144, 280), (320, 180)):
        use_screen(player, Screen(*size))
        expect(player.page.locator("#welcome")).to_be_hidden()


def test_all_of_the_menu_can_be_reached_on_the_lowest_phone(visit):
    page = visit(size=(640, 280), locale="ru", has_touch=True).page
    for button in page.locator("nav button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.tap('[data-action="menu"]')
    items = page.locator("#menu .scrolls button:visible")
    expect(items).to_have_count(8)
    page.tap("#menu summary")
    expect(items).not_to_have_count(8)
    for item in (items.first, items.last):
        item.scroll_into_view_if_needed()
        expect(item).to_be_in_viewport(ratio=0.95)


def test_a_phone_reaches_every_control_of_a_wide_screen_in_play_and_after_a_win(visit):
    player = visit(NEARLY_WON)
    page = player.page

    def usable(selector):
        names = "all => all.map(({dataset}) => dataset.action ?? dataset.offer)"
        return set(page.locator(f"{selector}:enabled:visible").evaluate_all(names))

    for moves in ((), ("1-f",)):
        use_screen(player, Screen(1366, 768))
        player.play(*moves)
        wide = usable("nav button")
        assert {"coach", "new"} <= wide
        use_screen(player, Screen(360, 640))
        in_the_bar = usable("nav button")
        player.press("menu")
        assert wide <= in_the_bar | usable("#menu button")
        page.keyboard.press("Escape")


def test_games_opens_with_the_levels_and_the_chosen_game_in_sight(visit):
    player = visit(deal(1, "indian"), size=(640, 360), locale="ru")
    player.press("pick")
    for tile in player.page.locator('.level input, [value="indian"]').all():
        expect(tile).to_be_in_viewport(ratio=0.95)


def test_a_phones_header_shows_the_longest_name_whole_and_a_level_for_a_number(visit, server):
    server.lay_out(deal(1, "forty-thieves"), level="hard")
    page = visit(locale="ru", **PHONE).page
    assert page.locator("header").inner_text().split("\n")[:2] == [
        "Сорок разбойников, 10 рядов",
        "Трудный расклад",
    ]
    assert page.locator("#game-name").evaluate("name => name.scrollWidth <= name.clientWidth")
