"""The page under what the player has chosen in the system or the browser."""

import io

import pytest
from PIL import Image

from tests.support.positions import layout

PHONE = (360, 640)


def colours(picture):
    return {colour for _, colour in Image.open(io.BytesIO(picture)).convert("RGB").getcolors(10**6)}


def test_a_browser_that_darkens_pages_leaves_the_cards_alone(visit):
    player = visit(layout("8S"), size=PHONE, prints=True, color_scheme="dark")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.open()
    # The first faces are drawings. Their prints follow, and are the ones at risk.
    player.page.wait_for_function("""() => {
      const src = document.querySelector("[data-card] .face").style.backgroundImage.slice(5, -2);
      if (window.probe?.src !== src) window.probe = Object.assign(new Image(), {src});
      return probe.complete && probe.naturalWidth < 100;
    }""")
    paper, ink = (0xFD, 0xFA, 0xF1), (0x17, 0x16, 0x1D)
    assert {paper, ink} <= colours(player.card("1").screenshot())


def test_forced_colours_show_each_switch_and_choice_and_the_empty_places(visit):
    player = visit(layout("8S"), prints=True, forced_colors="active")
    page = player.page
    assert (0xE3, 0xC3, 0x7A) in colours(page.locator('[data-pile="2"]').screenshot())
    player.press("settings")
    for selector in ('[name="four_colour"]', '[value="fast"]'):
        control = page.locator(selector)
        before = control.screenshot()
        control.evaluate("input => { input.checked = true }")
        assert control.screenshot() != before, selector


def test_the_two_keys_after_0_go_by_their_place_on_a_french_or_german_keyboard(visit):
    position = layout(*["KD"] * 3, *[""] * 7, "8H", "9H", variant="sixty-thieves")
    player = visit(position)
    devtools = player.page.context.new_cdp_session(player.page)
    for key, code in ((")", "Minus"), ("Dead", "Equal")):
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
    player.page.wait_for_selector('[data-in="12"][data-card="8H"]')
    player.sees(position.play("11-12"))


def test_text_follows_the_browsers_size_and_the_larger_text_setting(visit, server):
    player = visit()
    devtools = player.page.context.new_cdp_session(player.page)

    def size():
        player.open()
        return player.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")

    usual = size()
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 18}})
    assert size() == usual * 18 / 16
    server.choose(large_text=True)
    assert size() == pytest.approx(usual * 18 / 16 * 1.25, abs=0.01)
