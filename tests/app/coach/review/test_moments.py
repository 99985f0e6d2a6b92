from josephine import Game
from josephine.app.coach.lines import Line
from josephine.app.coach.review.moments import frames_of
from tests.support.oracle import moves_of
from tests.support.positions import layout


def test_a_run_follows_its_last_card_up_in_one_frame():
    position = layout("KS 7H 6H 5H 4H", "KD 8H", up="3H")
    line = Line.of(Game(position, ["1-f", "1-f", "1-f", "1-f", "2-f"]))
    frames = frames_of(line)
    assert [frame["move"]["cards"] for frame in frames] == [["4H"], ["7H", "6H", "5H"], ["8H"]]
    assert moves_of({"better": frames}) == line.moves
