import pytest

from josephine import Game, IllegalMoveError
from josephine.app.table.gestures import moves_for
from tests.support.positions import layout


def gesture(position, source, count=1, target=None):
    """The moves played, or the code of the refusal."""
    try:
        moves = moves_for(position, source, count, target)
        return " ".join(map(str, Game(position).play(*moves, auto=False)))
    except IllegalMoveError as error:
        return error.reason.code


@pytest.mark.parametrize(
    ("columns", "up", "natural"),
    [
        (("KC 5H", "", "6H"), "4H 4H", "1-f"),
        (("KC 5H", "", "6H"), "4H", "1-3"),
        (("KC 5H", "", "6H", "6H"), "", "1-3"),
        (("KC 5H", ""), "4H", "1-f"),
        (("KC 5H", "QC", ""), "", "1-3"),
        (("5H", ""), "", "heads_its_column"),
        (("KC 5H", *["2C", "2C", "3C", "3C", "4C", "4C", "5C"]), "", "nowhere_to_go"),
    ],
)
def test_a_tap_prefers_safe_then_a_build_then_a_foundation_then_a_space(columns, up, natural):
    assert gesture(layout(*columns, up=up), "1") == natural


@pytest.mark.parametrize("target", ["f", "2", "3"])
def test_a_drop_can_pick_any_other_target(target):
    assert gesture(layout("KC 5H", "", "6H", up="4H"), "1", 1, target) == f"1-{target}"


def test_a_tap_on_a_run():
    assert gesture(layout("KC 6H 5H", "", "7H"), "1", 2) == "1-3x2"
    assert gesture(layout("KC 6H 5H", "", "7H", up="4H 6H"), "1", 2) == "1-f 1-f"
    assert gesture(layout("KC 6H 5H"), "1", 3) == "run_broken"
    assert gesture(layout("KC 6H 5H", "7H", variant="forty-thieves"), "1", 2) == "runs_do_not_move"


@pytest.mark.parametrize("variant", ["josephine", "forty-thieves"])
def test_a_run_dropped_on_a_foundation_goes_up(variant):
    position = layout("8H 7H 6H 5H", up="4H", variant=variant)
    assert gesture(position, "1", 3, "f") == "1-f 1-f 1-f"


def test_only_what_fits_goes_up():
    assert gesture(layout("7H 6S 5H", variant="maria", up="4H 5S"), "1", 3, "f") == "1-f 1-f"


@pytest.mark.parametrize(
    ("source", "count", "target", "code"),
    [
        ("1", 2, "f", "foundation_order"),
        ("1", 3, "f", "run_broken"),
        ("1", 2, "12", "no_such_column"),
        ("1", 1, "w", "not_a_target"),
        ("12", 1, None, "no_such_column"),
        ("1", 9, None, "too_few_cards"),
        ("w", 2, None, "waste_top_only"),
        ("f", 1, "2", "foundation_keeps"),
        ("s", 1, "2", "face_down"),
    ],
)
def test_a_refused_gesture_says_why(source, count, target, code):
    assert gesture(layout("KC 6H 5H", up="2H", waste="AS AC"), source, count, target) == code
