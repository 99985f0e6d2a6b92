import pytest

from josephine import Game, Move
from josephine.app.coach.lines import Line
from josephine.app.coach.review.harm import clash_between
from tests.support.positions import layout

POSITION = layout("KS 8H", "KD 9H", "KC 9H", "KH 8H", waste="QD")


@pytest.mark.parametrize(
    ("played", "line", "harm"),
    [
        ("1-2", "4-2", "took_place"),
        ("1-2", "1-3", "covered"),
        ("1-2", "w-5 1-2", None),
        ("1-2", "1-5 5-2", None),
        ("1-5", "w-5", "filled_gap"),
        ("s", "w-5", "buried"),
        ("s", "1-2", None),
    ],
)
def test_a_move_does_harm_only_if_it_stops_something_that_the_line_does(played, line, harm):
    clash = clash_between((Move.parse(played),), Line.of(Game(POSITION, line.split())))
    assert (clash and clash.harm) == harm
