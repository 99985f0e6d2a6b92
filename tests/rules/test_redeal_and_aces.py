"""Forty and Eight's redeal, and Lucas's aces."""

from dataclasses import replace

import pytest

from josephine import Game, IllegalMoveError, Move, Position, PositionError, deal
from josephine.formats.links import link_to, linked_game, linked_layout, typed_game
from josephine.rules.deal import UNSHUFFLED, _shuffled
from tests.support.positions import NEEDS_REDEAL

START = deal(7, "forty-and-eight")


def test_the_redeal_turns_the_waste_over_unshuffled_and_draws_nothing():
    end_of_pass = Game(START, ["s"] * 72).position
    assert "r" in map(str, end_of_pass.legal_moves())
    assert end_of_pass.play("r") == replace(START, redeals=0)
    assert str(Move.parse(" R ")) == "r"


@pytest.mark.parametrize(
    ("position", "move", "code"),
    [
        (START.play("s"), "r", "cannot_redeal"),
        (NEEDS_REDEAL, "s", "redeal_first"),
        (replace(NEEDS_REDEAL, redeals=0), "r", "cannot_redeal"),
        (replace(NEEDS_REDEAL, redeals=0), "s", "no_redeal"),
        (replace(NEEDS_REDEAL, waste=()), "r", "cannot_redeal"),
        (Game(deal(7), ["s"] * 72).position, "r", "cannot_redeal"),
        (NEEDS_REDEAL, "w-s", "not_a_target"),
    ],
)
def test_a_refusal_says_why(position, move, code):
    assert move not in map(str, position.legal_moves())
    with pytest.raises(IllegalMoveError) as refused:
        position.play(move)
    assert refused.value.reason.code == code


def test_a_game_with_a_redeal_left_is_no_dead_end_and_undo_gives_it_back():
    assert Game(replace(NEEDS_REDEAL, redeals=0)).status == "no_moves"
    game = Game(NEEDS_REDEAL)
    assert game.status == "playing"
    game.play("r")
    assert game.position.redeals == 0
    game.undo()
    assert game.position == NEEDS_REDEAL


def test_only_that_game_writes_its_redeals_and_every_form_keeps_them():
    assert "redeals" not in deal(7).to_dict()
    assert "redeals" not in deal(7).to_text()
    for position in NEEDS_REDEAL, NEEDS_REDEAL.play("r"):
        assert position.to_dict()["redeals"] == position.redeals
        assert f"redeals: {position.redeals}\n" in position.to_text()
        assert Position.from_dict(position.to_dict()) == position
        assert Position.from_text(position.to_text()) == position
        assert linked_layout(link_to(Game(position), None)["layout"], position.variant) == position
    game = Game(NEEDS_REDEAL, ["r", "s"])
    assert linked_game(NEEDS_REDEAL, link_to(game, None)["moves"]).steps == game.steps
    assert typed_game(f"{NEEDS_REDEAL.to_text()}moves: r\ns", None).steps == game.steps


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("", 1),
        ("Redeals left 0", 0),
        ("пересдачи: 0", 0),
        ("Пересдач осталось: 0", 0),
        ("осталось пересдач 0", 0),
        ("redeal = 1", 1),
    ],
)
def test_redeals_are_read_as_people_write_them(line, left):
    text = START.to_text().replace("redeals: 1\n", "")
    assert Position.from_text(text + line).redeals == left
    assert Position.from_text(f"{line}\n{text}").redeals == left


@pytest.mark.parametrize("written", ["2", "-1", "one", "", "0 1"])
def test_an_impossible_number_of_redeals_is_refused(written):
    with pytest.raises(PositionError, match="redeals"):
        Position.from_text(START.to_text().replace("redeals: 1", f"redeals: {written}"))
    with pytest.raises(PositionError, match="redeals"):
        Position.from_dict({**START.to_dict(), "redeals": written})


@pytest.mark.parametrize("line", ["Redeals used: 1", "Пересдач сделано: 1"])
def test_another_count_of_redeals_is_refused_and_not_skipped(line):
    text = START.to_text().replace("redeals: 1\n", "")
    for written in (text + line, f"{line}\n{text}"):
        with pytest.raises(PositionError, match="redeals"):
            Position.from_text(written)


def test_another_game_refuses_a_redeal_in_its_layout():
    with pytest.raises(PositionError, match="this game has 0"):
        Position.from_text(deal(7).to_text() + "redeals: 1")
    with pytest.raises(PositionError, match="unknown key 'redeals'"):
        Position.from_dict({**deal(7).to_dict(), "redeals": 1})


def test_lucas_is_dealt_from_the_shuffled_list_without_its_aces():
    start = deal(7, "lucas")
    dealt = [card for row in zip(*start.columns, strict=True) for card in row]
    shuffled = _shuffled(UNSHUFFLED * 2, 7)[::-1]
    assert [*dealt, *start.stock] == [card for card in shuffled if card[0] != "A"]
    assert (len(dealt), start.foundations) == (39, ((1, 1),) * 4)


def test_a_layout_of_lucas_need_not_name_the_aces():
    start = deal(7, "lucas")
    lines = [line for line in start.to_text().splitlines() if "foundations" not in line]
    assert Position.from_text("\n".join(lines)) == start
    data = start.to_dict()
    del data["foundations"]
    assert Position.from_dict(data) == start
