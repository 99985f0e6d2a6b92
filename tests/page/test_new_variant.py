"""A variant that is only a descriptor is played through the page, with no edit to the page."""

import random
import sys

import pytest
from playwright.sync_api import expect

from josephine import Game, deal
from josephine.rules.variants import VARIANTS, Build, Variant
from tests.support.server import Server

# More columns than the solver takes, and no messages, deals or network of its own.
DESCRIPTOR = """Variant(
    ("Wide Table",),
    columns=14, depth=3, build=Build.OTHER_COLOUR, runs_move=True, face_down=2,
)"""
PROGRAM = f"""
from josephine.rules.variants import VARIANTS, Build, Variant
VARIANTS["wide"] = {DESCRIPTOR}
from josephine.hosts.cli.main import main
main()
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    variant = eval(DESCRIPTOR, {"Variant": Variant, "Build": Build})
    monkeypatch.setitem(VARIANTS, "wide", variant)
    command = (sys.executable, "-c", PROGRAM, "--no-browser")
    with Server(tmp_path / "saves", command=command) as running:
        yield running
        assert "Traceback" not in running.kill()


def test_a_new_variant_is_picked_played_explained_and_counted(visit, server):
    player = visit()
    page = player.page
    player.press("pick")
    page.check('[value="wide"]')
    line = "14 columns, down in alternating colours. Runs move whole."
    expect(page.locator('.variant:has([value="wide"])')).to_have_text(f"Wide Table{line}")
    expect(page.locator("#level-note")).to_contain_text("shuffled blind")
    page.click('#picker [type="submit"]')
    expect(page.locator("#game-name")).to_have_text("Wide Table")
    expect(page.locator("#game-rule")).to_have_text(line)

    player.open("?variant=wide&deal=3")
    game, chance = Game(deal(3, "wide")), random.Random(1)
    for _ in range(8):
        moves = game.position.legal_moves()
        move = chance.choice([each for each in moves if each.source != "s"] or moves)
        player.play(move)
        game.play(move)
        player.sees(game.position)
    assert any(step[0].source != "s" for step in game.steps)
    assert server.saved_position() == game.position
    for action in ("hint", "coach"):
        expect(page.locator(f'[data-action="{action}"]')).to_be_disabled()

    server.choose(language="ru")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("#game-name")).to_have_text("Wide Table")
    for name, selector, words in (
        ("manual", "#manual", "14 рядов по 3 карты"),
        ("history", "#history li", "Wide Table"),
        ("statistics", ".tally p", "из 1"),
        ("share", "#share", "Ссылки нет"),
    ):
        player.press(name)
        expect(page.locator(selector).first).to_contain_text(words)
        page.keyboard.press("Escape")
    player.open("?variant=josephine&deal=7")
    expect(page.locator('[data-action="hint"]')).to_be_enabled()
