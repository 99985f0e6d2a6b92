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


def test_an_open_dialog_follows_another_device(visit, server):
    player = visit(TABLE)
    player.press("settings")
    server.choose(theme="night", clock=False)
    expect(player.page.locator('#settings [value="night"]')).to_be_checked()
    expect(player.page.locator('#settings [name="clock"]')).not_to_be_checked()


def test_sounds_are_offered_once_at_a_pause_in_a_game(visit, server):
    server.lay_out(TABLE)
    game = server.post("resume", {})[1]
    for _ in range(20):
        game = server.turn(game, "play", source="s")
    player = visit()
    player.page.clock.install()
    for is_offered in (True, False):
        server.choose(sounds=False)
        player.open()
        player.tap("s")
        player.page.clock.run_for(3000)
        expect(player.notice.get_by_role("button")).to_have_count(int(is_offered))
        if is_offered:
            with player.page.expect_response("**/api/settings"):
                player.notice.get_by_text("Turn them on").click()
            assert server.setup()["settings"]["sounds"]
