import pytest
from playwright.sync_api import expect

from tests.support.positions import TWO_TRAP, layout

TABLE = layout("2C 9H 8H 7H", "TH", "TS", "9S 7S 6S", "", "5D", "KD", "QC", waste="KC 4C", up="2D")


def test_one_undo_takes_back_the_automatic_moves_and_they_stay_back(visit):
    start = layout("2S AS 8H", "9H", up="AS")
    player = visit(start, motion=True)
    player.play("1-2")
    assert (player.count("1"), player.count("f")) == (0, 3)
    expect(player.page.locator("#moves")).to_have_text("1")
    player.press("undo")
    player.sees(start)


@pytest.mark.journey
def test_undo_turns_cards_face_down_and_redo_shows_the_same(visit):
    start = layout("<KS> 5H", "6C", variant="indian", stock="9D")
    player = visit(start, motion=True)
    player.play("1-2", "s")
    player.press("undo")
    player.page.keyboard.press("Control+z")
    player.wait()
    player.sees(start)
    assert "KS" not in player.page.inner_html("#cards")
    player.press("redo")
    player.press("redo")
    player.sees(start.play("1-2").play("s"))


@pytest.mark.journey
def test_a_tap_builds_and_a_drag_picks_another_target(visit):
    start = layout("KC 5H", "", "6H", up="4H")
    player = visit(start)
    player.tap("1")
    player.sees(start.play("1-3"))
    player.press("undo")
    player.play("1-f")
    player.sees(start.play("1-f"))


def test_a_run_dropped_on_any_foundation_goes_up_as_one_step(visit):
    start = layout("8H 7H 6H 5H", up="4H")
    player = visit(start)
    player.drag("1", "f", count=3)
    player.sees(start.play("1-f").play("1-f").play("1-f"))
    player.press("undo")
    player.sees(start)


@pytest.mark.journey
def test_a_refused_card_slides_back_and_a_line_says_why(visit):
    player = visit(TABLE)
    for move, words in {
        "1-3x3": "The 9♥ does not go on the 10♠: columns are built in one suit.",
        "1-2": "The 7♥ does not go on the 10♥: it must be exactly one rank lower.",
        "4-3x3": "This run breaks at the 7♠: only one suit, in order, moves together.",
        "w-5x2": "Only the top card of the waste can be played.",
        "w-f": "The 4♣ cannot go up yet: a foundation starts with an ace.",
        "6-f": "The 5♦ cannot go up yet: the foundation needs the 3♦ first.",
    }.items():
        boxes = player.boxes()
        player.play(move)
        expect(player.notice).to_have_text(words)
        assert player.boxes() == boxes
    player.sees(TABLE)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (layout("9H 8S", "TH", variant="forty-thieves"), "1-2x2", "is covered"),
        (TWO_TRAP, "s", "there is no redeal"),
    ],
)
def test_other_refusals(visit, position, move, words):
    player = visit(position)
    player.play(move)
    expect(player.notice).to_contain_text(words)
    player.sees(position)


def test_targets_light_up_and_a_near_miss_lands(visit):
    player = visit(TABLE)
    (second, y), (third, _) = player.on_pile("2"), player.on_pile("3")
    card = player.card("1", 3).bounding_box()
    grab = (card["x"] + card["width"] / 2, card["y"] + 10)
    player.hold(grab, (second + 0.6 * (third - second), y + 300))
    expect(player.page.locator(".light.lit")).to_have_count(2)
    assert player.page.locator(".light.aimed").bounding_box() == player.card("2").bounding_box()
    player.page.mouse.up()
    player.wait()
    player.sees(TABLE.play("1-2x3"))
    expect(player.page.locator(".light.lit")).to_have_count(0)


@pytest.mark.parametrize("motion", [True, False])
def test_cards_glide_unless_the_player_asks_for_less_motion(visit, motion):
    player = visit(TABLE, motion=motion)
    player.page.evaluate("""() => {
      window.glides = 0;
      document.querySelector("#cards").addEventListener("transitionrun", () => glides++);
    }""")
    for act in (
        lambda: player.tap("1", 3),
        lambda: player.press("undo"),
        lambda: player.press("new"),
    ):
        act()
        assert (player.page.evaluate("glides") > 0) == motion
        player.page.evaluate("glides = 0")


def test_a_tap_on_a_face_down_card_says_why_it_does_not_play(visit):
    player = visit(layout("<9H> 8S", "TC", variant="indian"))
    x, y = player.on_card("1")
    player.page.mouse.click(x, y - player.card("1").bounding_box()["height"] * 0.12)
    expect(player.notice).to_contain_text("until it is uncovered")


def test_a_card_let_go_on_bare_felt_goes_back_without_a_word(visit):
    player = visit(TABLE)
    player.hold(player.on_card("6"), (player.on_pile("8")[0], 600))
    player.page.mouse.up()
    player.wait()
    player.sees(TABLE)
    expect(player.notice).to_be_empty()


def test_gathered_cards_keep_their_stacking(visit):
    player = visit(TABLE, motion=True)
    player.page.evaluate("""() => {
      const column = [...document.querySelectorAll('[data-in="1"]')];
      column.sort((a, b) => a.dataset.at - b.dataset.at);
      addEventListener("transitionrun", () => {
        window.heights ??= column.map((card) => Number(card.style.zIndex));
      });
    }""")
    player.press("new")
    heights = player.page.evaluate("heights")
    assert heights == sorted(set(heights))


@pytest.mark.parametrize("across", [0.1, 0.9])
def test_a_card_put_back_off_centre_stays_in_its_column(visit, across):
    position = layout("7H", "KS 6H", "7H", "KD", "KD", "KC", "KC", "KH")
    player = visit(position, size=(360, 640))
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
