import pytest
from playwright.sync_api import expect

from tests.support.positions import layout

TABLE = layout("8H", "9H", "4D", "5D")


def change(player, selector, on=True):
    with player.page.expect_response("**/api/settings"):
        player.page.set_checked(f"#settings {selector}", on)


def style_of(player, selector, name):
    return player.page.locator(selector).first.evaluate(f"e => getComputedStyle(e).{name}")


def test_settings_take_effect_and_are_kept_with_the_saves(visit):
    player = visit(TABLE)
    felt = style_of(player, "#table", "backgroundImage")
    player.press("settings")
    change(player, '[value="night"]')
    change(player, '[value="slow"]')
    change(player, '[name="clock"]', on=False)
    change(player, '[value="ru"]')
    expect(player.page.locator("#settings h2")).to_have_text("Настройки")

    elsewhere = visit(motion=True)
    assert style_of(elsewhere, "#table", "backgroundImage") != felt
    assert style_of(elsewhere, ".card", "transitionDuration") == "0.442s"
    expect(elsewhere.page.locator("#clock")).to_be_hidden()
    expect(elsewhere.page.locator("html")).to_have_attribute("lang", "ru")


def test_with_no_animation_nothing_glides(visit, server):
    server.choose(speed="instant")
    player = visit(TABLE, motion=True)
    player.page.evaluate(
        "addEventListener('transitionrun', (e) => window.glided ||= e.target.dataset.card)"
    )
    player.play("1-2")
    assert not player.page.evaluate("window.glided")


def test_automatic_moves_are_off_safe_or_all(visit):
    player = visit(layout("2S AS"))
    for choice, up in (("safe", 1), ("off", 0), ("all", 2)):
        if choice != "safe":
            player.press("settings")
            change(player, f'[name="auto_moves"][value="{choice}"]')
            player.page.keyboard.press("Escape")
        player.tap("s")
        assert (player.count("w"), player.count("f")) == (1, up)
        player.press("undo")


def test_sounds_are_made_only_when_asked_for(visit):
    player = visit(TABLE)
    player.page.evaluate("""() => {
      window.sounds = 0;
      const {stop} = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.stop = function (when) {
        sounds++;
        stop.call(this, when);
      };
    }""")
    player.play("1-2")
    assert player.page.evaluate("sounds") == 0
    player.press("settings")
    change(player, '[name="sounds"]')
    player.page.keyboard.press("Escape")
    player.play("3-4", "2-4")
    assert player.page.evaluate("sounds") == 2


@pytest.mark.parametrize(
    ("variant", "kin"),
    [
        ("josephine", {"8H": "twin", "9H": "parent", "7H": "child"}),
        ("maria", {"8H": "twin", "9S": "parent", "7C": "child"}),
    ],
)
def test_hovering_lights_up_a_cards_relations_in_the_waste_too(visit, variant, kin):
    player = visit(layout("8H", "9H 9S 9D", "8H 2C", variant=variant, waste="7H 7C 7D"))
    player.page.mouse.move(*player.on_card("1"))
    lit = player.page.locator(".face[data-kin]")
    expect(lit).to_have_count(3)
    pairs = lit.evaluate_all(
        "faces => faces.map((f) => [f.parentNode.dataset.card, f.dataset.kin])"
    )
    assert dict(pairs) == kin
    player.page.mouse.move(700, 700)
    expect(lit).to_have_count(0)


def test_a_relation_deep_in_the_waste_is_named_with_its_depth(visit):
    over = " ".join(f"{rank}{suit}" for suit in "CDS" for rank in "23456789TJ")
    player = visit(layout("8H", waste=f"9H {over}"))
    player.page.mouse.move(*player.on_card("1"))
    expect(player.page.locator('#buried [data-kin="parent"]')).to_have_text("9♥↓30")


def test_the_tracker_counts_what_is_not_in_sight(visit):
    player = visit(layout("<KS> 5H", "5H 9D", variant="indian", waste="3C", up="2S", stock="9D"))
    player.press("tracker")

    def left(card):
        return player.page.locator(f'[data-unseen="{card}"]')

    for card, count in {"KS": 2, "5H": 0, "9D": 1, "3C": 1, "AS": 1, "2S": 1, "3S": 2}.items():
        expect(left(card)).to_have_attribute("data-left", str(count))
    player.tap("s")
    expect(left("9D")).to_have_attribute("data-left", "0")
    expect(player.page.locator("#tracker h2")).to_have_text("97 cards unseen")


def test_the_timeline_looks_back_without_changing_the_game_until_told_to(visit, server):
    player = visit(TABLE)
    page, first = player.page, TABLE.play("1-2")
    player.play("1-2", "3-4", "s")
    now = server.saved_position()
    player.press("timeline")
    page.locator("#timeline input").fill("1")
    expect(page.locator('[data-pile="3"]')).to_have_attribute("data-count", "1")
    player.sees(first)
    page.click("#timeline-mark")
    player.tap("s")
    assert server.saved_position() == now
    page.click("#timeline .close")
    player.wait()
    player.sees(now)

    player.open()
    page.keyboard.press("t")
    page.get_by_role("button", name="Bookmark at move 1").click()
    page.click("#timeline .primary")
    expect(page.locator("#moves")).to_have_text("1")
    player.wait()
    player.sees(first)
    player.press("redo")
    player.sees(first.play("3-4"))
