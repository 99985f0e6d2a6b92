import pytest

from josephine import Move
from josephine.app.coach.purpose import Purpose, purpose_of
from tests.support.positions import NEEDS_REDEAL, layout

CASES = [
    (layout("5C"), "s", "draw", None),
    (NEEDS_REDEAL, "r", "redeal", None),
    (layout("8H 7H", "9H"), "1-2x2", "empties_column", None),
    (layout("AH"), "1-f", "empties_column", None),
    (layout("AS 8H", "9H"), "1-2", "frees_ace", "AS"),
    (layout("9H", waste="AD 8H"), "w-1", "frees_ace", "AD"),
    (layout("5C AH"), "1-f", "goes_up", "5C"),
    (layout("9H", waste="7H 8H"), "w-1", "waste_card_plays", "7H"),
    (layout("9H", waste="7C 8H"), "w-1", "saves_waste_card", "7C"),
    (layout("<AS> 8H", "9C", variant="indian"), "1-2", "turns_card", None),
    (layout("5C 8H 7H", "9H"), "1-2x2", "joins_runs", "5C"),
    (layout("5C 8H", "9H", "6C"), "1-2", "frees_card", "5C"),
    (layout("5C 8H", "9H"), "1-2", "uncovers", "5C"),
    (layout("5C 8H 7H"), "1-2x2", "uncovers", "5C"),
    (layout("9H 8H", "9H"), "1-2", "rearranges", "9H"),
    (layout("9H 8H"), "1-2x2", "rearranges", None),
]


@pytest.mark.parametrize(("position", "move", "purpose", "uncovers"), CASES)
def test_the_reason_is_true_and_names_no_unseen_card(position, move, purpose, uncovers):
    assert purpose_of(position, (Move.parse(move),)) == (purpose, uncovers)


def test_every_purpose_has_a_case():
    assert {case[2] for case in CASES} == set(Purpose)
