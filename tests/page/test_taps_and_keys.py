import pytest
from playwright.sync_api import expect

from josephine import Game, Move, deal
from tests.support.deal_seven import WIN
from tests.support.fingers import fingers_on
from tests.support.positions import layout

PHONE = {"size": (360, 640), "has_touch": True}
ENDING = 45  # moves; other tests play this game from its start
CHOICES = layout("KC 8H 7H 6H", "9H", "QS 9H", "7H", "", "5C", "5C", "5D", waste="2C")


def moves_made(player, count):
    expect(player.page.locator("#moves")).to_have_text(str(count))


def finger_tap(player, point):
    player.page.touchscreen.tap(*point)
    player.wait()


@pytest.mark.long
def test_a_game_is_won_by_taps_alone(visit, server):
    server.choose(ask_target=True)
    whole = Game(deal(7))
    for move in WIN[:-ENDING]:
        whole.play(move)
    player, game, last = visit(whole.position, **PHONE), Game(whole.position), None
    for move in map(Move.parse, WIN[-ENDING:]):
        is_place = move.target == "f" or (
            move.source != "s" and not game.position.face_up(move.target)
        )
        piles = (
            ["s"] if move.source == "s" else [move.source, move.target][:: -1 if is_place else 1]
        )
        for step, pile in enumerate(piles):
            if step and not is_place and not player.page.locator(".chosen").count():
                break  # it had only one place to go
            if pile == last != "s":
                player.wait()  # or it would be a double tap
            is_card = pile == move.source != "s"
            point = player.on_card(pile, move.count) if is_card else player.on_pile(pile)
            player.page.touchscreen.tap(*point)
            last = pile
        game.play(move)
        moves_made(player, game.cursor)
    player.wait()
    player.sees(game.position)
    assert player.state == "won"


@pytest.mark.long
def test_a_game_is_won_by_keys_alone_however_fast_they_come(visit):
    player, game = visit(query="?deal=7"), Game(deal(7))
    for move in map(Move.parse, WIN):
        # A pile's key takes the longest run that has somewhere to go.
        taken = max(m.count for m in game.position.legal_moves() if m.source == move.source)
        fewer = ["ArrowDown"] * (taken - move.count)
        for key in ["s"] if move.source == "s" else [move.source, *fewer, move.target]:
            player.page.keyboard.press(key)
        game.play(move)
    expect(player.page.locator("#win")).to_be_visible(timeout=30_000)
    moves_made(player, len(WIN))
    player.sees(game.position)


def test_a_held_card_waits_for_its_place(visit):
    player = visit(CHOICES, **PHONE)
    touch = fingers_on(player)
    touch("touchStart", player.on_card("1", 3))
    expect(player.page.locator('[data-kin="parent"]')).to_have_count(2)
    player.page.wait_for_timeout(100)
    touch("touchEnd")
    expect(player.page.locator(".chosen")).to_have_count(3)
    expect(player.page.locator(".light.lit")).to_have_count(3)
    player.sees(CHOICES)
    finger_tap(player, player.on_card("3"))
    player.sees(CHOICES.play("1-3x3"))


def test_a_place_can_be_chosen_first_and_a_tap_on_the_felt_lets_go(visit):
    player = visit(CHOICES, **PHONE)
    finger_tap(player, player.on_pile("5"))
    finger_tap(player, (300, 300))
    expect(player.page.locator(".light.lit")).to_have_count(0)
    finger_tap(player, player.on_pile("5"))
    finger_tap(player, player.on_card("1", 3))
    player.sees(CHOICES.play("1-5x3"))


def press(player, keys):
    for key in keys.split():
        player.page.keyboard.press(f"Arrow{key}" if key in ("Up", "Down", "Left", "Right") else key)


@pytest.mark.journey
def test_arrows_enter_and_a_key_for_each_pile(visit):
    player = visit(CHOICES)
    for keys, move in (
        ("Right Enter", "s"),
        ("Right Enter Left Left Left Left Left Enter", "w-5"),
        ("Right Right Up Up Enter Right Right Enter", "1-3x3"),
        ("Right Right Up Up Space", "1-2x3"),
        ("Right Right Enter Enter", "1-4"),
        ("1 Down 5", "1-5x2"),
        ("1 4", "1-4"),
        ("1 Escape 4 5", "4-5"),
        ("5 w", "w-5"),
        ("s s z z y Control+z Control+Shift+z", "s"),
    ):
        press(player, keys)
        player.wait()
        player.sees(CHOICES.play(move))
        # Back to the start, with the cursor on the stock.
        press(player, "s z z")


def test_escape_waits_for_the_keys_before_it(visit):
    player = visit(CHOICES)
    release = player.stall("play")
    press(player, "s 1 Escape 4 5")
    release()
    moves_made(player, 2)
    player.sees(CHOICES.play("s").play("4-5"))


def test_the_last_columns_have_keys_too(visit):
    position = layout(*[""] * 9, "8H", "9H", "7H", variant="sixty-thieves")
    player = visit(position)
    press(player, "0 - = -")
    moves_made(player, 2)
    player.sees(position.play("10-11").play("12-11"))


def test_shortcuts_work_on_a_russian_layout(visit):
    player = visit(CHOICES, locale="ru")
    devtools = player.page.context.new_cdp_session(player.page)
    ctrl, shift = 2, 8

    def hit(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            devtools.send("Input.dispatchKeyEvent", event)

    for count, keys in (
        (1, [("ц", "KeyW"), ("5", "Digit5")]),
        (2, [("ы", "KeyS")]),
        (1, [("я", "KeyZ", ctrl)]),
        (2, [("н", "KeyY", ctrl)]),
    ):
        for key in keys:
            hit(*key)
        moves_made(player, count)
    player.sees(CHOICES.play("w-5").play("s"))
    hit("?", "Digit7", shift)
    expect(player.page.locator("#keys")).to_contain_text("Раскладку переключать не нужно")


def test_keys_typed_in_a_dialog_stay_there(visit):
    player = visit(CHOICES)
    player.press("layout")
    player.page.locator("#layout textarea").press_sequentially("1 s w")
    expect(player.page.locator("#layout textarea")).to_have_value("1 s w")
    player.sees(CHOICES)


def test_focus_goes_back_to_the_cards_when_its_control_goes(visit):
    player = visit(CHOICES)
    cursor = player.page.locator('#handles [tabindex="0"]')
    press(player, "s t")
    expect(player.page.locator("#timeline input")).to_be_focused()
    press(player, "Home")
    expect(player.page.locator("#moves")).to_have_text("0")
    press(player, "y")
    expect(player.page.locator("#timeline-place")).to_have_text("Move 1 of 1")
    press(player, "Escape")
    expect(cursor).to_be_focused()
    player.page.locator('[data-action="undo"]').press("Enter")
    moves_made(player, 0)
    expect(cursor).to_be_focused()
