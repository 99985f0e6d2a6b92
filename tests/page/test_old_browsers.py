"""Chromium stands in for older browsers, with their missing built-ins taken away."""

import pytest
from playwright.sync_api import expect

from josephine import Move, deal

FIREFOX_100 = """
  for (const name of ["findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"])
    delete Array.prototype[name];
  delete HTMLElement.prototype.inert;
  delete AbortSignal.any;
"""


@pytest.mark.parametrize("missing", ["AbortSignal.timeout", "window.AbortSignal"])
def test_a_browser_that_is_too_old_is_told_so_in_both_languages(browser, server, missing):
    with browser.new_page() as page:
        page.add_init_script(f"delete {missing}")
        page.goto(server.url)
        expect(page.locator('p[lang="en"]')).to_contain_text("too old")
        expect(page.locator('p[lang="ru"]')).to_be_in_viewport(ratio=1)
        assert page.locator("button").count() == 0


def test_the_oldest_supported_browser_plays(visit, server):
    server.choose(auto_moves="off")
    position = deal(10)
    move = next(move for move in position.legal_moves() if move.source != "s")
    player = visit(position)
    player.page.add_init_script(FIREFOX_100)
    player.open()
    player.play(move, "s")
    player.sees(position.play(move).play(Move.parse("s")))
    server.kill()
    player.page.mouse.click(*player.on_pile("s"))
    expect(player.page.locator("#table[inert]")).to_be_attached()
