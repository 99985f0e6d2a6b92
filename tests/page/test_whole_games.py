import random

import pytest
from playwright.sync_api import expect

from josephine import Game, deal
from josephine.rules.variants import VARIANTS
from tests.support.deal_seven import WIN
from tests.support.positions import TWO_TRAP, layout


@pytest.mark.long
@pytest.mark.journey
def test_deal_seven_is_won_from_start_to_end(visit):
    player, game = visit(query="?variant=josephine&deal=7"), Game(deal(7))
    for move in WIN:
        player.sees(game.position)
        player.play(move)
        game.play(move)
    player.sees(game.position)
    assert player.state == "won"
    expect(player.page.locator("#win-figures b").nth(1)).to_have_text(str(len(WIN)))

    player.page.reload()
    player.wait()
    assert player.state == "won"
    player.page.click('#win [data-offer="new"]')
    player.wait()
    assert (player.state, player.count("s")) == ("playing", 72)
    expect(player.page.locator("#win")).to_be_hidden()


@pytest.mark.long
def test_each_variant_is_picked_and_played(visit):
    player = visit(prints=True)
    for variant in [name for name in VARIANTS if name != "josephine"]:
        game, chance = Game(deal(12345, variant)), random.Random(1)
        player.press("pick")
        player.page.check(f'input[value="{variant}"]')
        player.page.fill("#deal-number", "№ 12 345")
        player.page.keyboard.press("Enter")
        player.wait()
        for _ in range(10):
            player.sees(game.position)
            moves = game.position.legal_moves()
            move = chance.choice([move for move in moves if move.source in "sw" or game.cursor % 2])
            player.play(move)
            game.play(move)
        player.sees(game.position)
        assert any(step[0].source != "s" for step in game.steps)


@pytest.mark.journey
def test_the_game_finishes_itself_and_the_win_is_celebrated(visit):
    position = layout("KS QS", "KS JS QS", up="KC KC KD KD KH KH JS 9S", stock="TS")
    player = visit(position, motion=True)
    player.tap("s")
    assert (player.state, player.count("f")) == ("won", 104)
    expect(player.page.locator("#win")).to_contain_text("You won!")
    assert player.page.evaluate("document.querySelector('#ring').getAnimations().length") == 1
    player.press("undo")
    player.sees(position)
    expect(player.page.locator("#win")).to_be_hidden()


def test_a_dead_end_offers_a_way_out(visit):
    player = visit(TWO_TRAP)
    for offer in ("rescue", "new"):
        player.play("7-f")
        assert player.state == "stuck"
        expect(player.page.locator("#dead-end")).to_contain_text("no card can move")
        player.page.click(f'#dead-end [data-offer="{offer}"]')
        expect(player.page.locator("#moves")).to_have_text("0")
        player.wait()
        assert (player.state, player.count("s")) == ("playing", 72 if offer == "new" else 0)
        expect(player.page.locator("#dead-end")).to_be_hidden()


def test_pointless_shuffles_are_a_dead_end_too(visit):
    blocked = ("2C KC", "2C KC", "2D KD", "2D KD", "2H KH", "3D 5H")
    player = visit(layout("3C 9S 8S", "3C 9S", *blocked, waste="JD", rest="waste"))
    assert player.state == "stuck"
    expect(player.page.locator("#dead-end")).to_contain_text("back and forth")
