import pytest

from josephine import Position, PositionError, deal
from tests.support.positions import TWO_TRAP

START = deal(1).to_dict()
INDIAN = deal(1, "indian").to_dict()


def test_the_json_form():
    data = TWO_TRAP.to_dict()
    assert data["foundations"] == {"C": [11, 11], "D": [11, 11], "H": [11, 11], "S": [1, 0]}
    assert (data["columns"][6], data["waste"][-1], data["stock"]) == (["KS", "2S"], "2S", [])
    assert (data["variant"], data["hidden"]) == ("josephine", [0] * 8)


def test_the_text_form():
    assert TWO_TRAP.to_text().startswith(
        "variant: josephine\nfoundations: JC JC JD JD JH JH AS\n1: QH KH\n"
    )
    assert "\n1: <3D> AS KD\n" in deal(1, "indian").to_text()


def test_the_foundations_of_a_suit_are_interchangeable():
    data = TWO_TRAP.to_dict()
    data["foundations"]["S"] = [0, 1]
    assert Position.from_dict(data) == TWO_TRAP


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({**START, "waste": ["7H"]}, "too many: 7H$"),
        ({**START, "stock": START["stock"][1:]}, "missing: 8H$"),
        ({**START, "stock": ["7H", *START["stock"][1:]]}, "too many: 7H; missing: 8H"),
        ({**START, "foundations": {"S": [2, 0]}}, "too many: 2S AS"),
        ({**START, "variant": "spider"}, "unknown variant 'spider'"),
        ({**START, "variant": ["maria"]}, "unknown variant"),
        ({**START, "variant": "maria"}, "columns: this variant has 9, not 8"),
        ({**START, "waste": ["1X"]}, "waste: '1X' is not a card"),
        ({**START, "waste": [["7H"]]}, "is not a card"),
        ({**START, "waste": "7H"}, "waste must be a list"),
        ({**START, "foundations": {"S": [14, 0]}}, "foundation of S must be from 0 to 13, not 14"),
        ({**START, "foundations": {"S": [True, 0]}}, "not True"),
        ({**START, "foundations": {"S": [0, 0, 0]}}, "this variant has 2, not 3"),
        ({**START, "foundations": {"X": [0, 0]}}, "unknown key 'X' in foundations"),
        ({**START, "hidden": [1] + [0] * 7}, "column 1 must be 0"),
        ({**INDIAN, "columns": [["3D"], *INDIAN["columns"][1:]]}, "always face up"),
        ({**START, "hiden": []}, "unknown key 'hiden'"),
        ({}, "columns must be a list"),
        ([], "a position must be an object"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(data, cause):
    with pytest.raises(PositionError, match=cause):
        Position.from_dict(data)
