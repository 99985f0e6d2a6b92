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


def one_card_game(*columns, gaps):
    fillers = ["2C", "2D", "2S", "3C", "3D", "3S", "4C", "4D", "4S"][: 10 - len(columns) - gaps]
    return layout(*columns, *[""] * gaps, *fillers, variant="forty-thieves")


@pytest.mark.parametrize(
    ("columns", "gaps", "target", "outcome"),
    [
        (("KC 6H 5H", "7H"), 1, None, "1-3 1-2 3-2"),
        (("KC 6H 5H", "7H"), 2, "4", "1-3 1-4 3-4"),
        (("KC 6H 5H", "8H"), 2, None, "1-4 1-3 4-3"),
        (("KC 6H 5H", "7H"), 0, None, "run_too_long"),
        (("KC 6H 5H", "7H"), 0, "2", "run_too_long"),
        (("KC 6H 5H", "8H"), 1, None, "run_too_long"),
        (("KC 6H 5H", "8H"), 0, None, "nowhere_to_go"),
        (("KC 6H 5H", "8H"), 2, "2", "wrong_rank"),
        (("6H 5H", "8H"), 1, None, "heads_its_column"),
        (("KC 6H 9S", "7H"), 2, None, "covered"),
        (("KC 6H 9S", "7H"), 2, "2", "covered"),
    ],
)
def test_where_runs_do_not_move_one_is_carried(columns, gaps, target, outcome):
    assert gesture(one_card_game(*columns, gaps=gaps), "1", 2, target) == outcome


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
