import pytest

from josephine import Game, IllegalMoveError, Move
from josephine.rules.carrying import Carry, carry_at_head, carrying_moves
from tests.support.positions import layout

SPADES = [rank + "S" for rank in "QJT98765432A"]
FILLERS = ["2C", "2D", "2H", "3C", "3D", "3H", "4C", "4D"]


def with_gaps(cards, gaps):
    """A run in column 1, the king that takes it in column 2, and then that many empty columns."""
    run = " ".join(["KH", *SPADES[:cards]])
    return layout(run, "KS", *[""] * gaps, *FILLERS[gaps:], variant="forty-thieves")


def after(position, moves):
    return Game(position, [moves]).position


def parsed(text):
    return [Move.parse(move) for move in text.split()]


@pytest.mark.parametrize("gaps", range(6))
@pytest.mark.parametrize("cards", range(2, 13))
def test_each_empty_column_doubles_the_run_that_can_be_carried(cards, gaps):
    position, run = with_gaps(cards, gaps), Move("1", "2", cards)
    if cards > 2**gaps:
        with pytest.raises(IllegalMoveError) as raised:
            carrying_moves(position, run)
        reason = raised.value.reason
        assert reason.code == "run_too_long"
        assert 2 ** (reason.columns - 1) < cards <= 2**reason.columns
        return
    moves = carrying_moves(position, run)
    assert after(position, moves).columns == (
        ("KH",),
        ("KS", *SPADES[:cards]),
        *position.columns[2:],
    )
    assert carry_at_head(position, [*moves, Move.parse("s")]) == Carry(run, len(moves))
    assert cards > gaps + 1 or len(moves) == 2 * cards - 1


def test_an_empty_target_is_no_help_and_the_refusal_counts_it():
    assert len(carrying_moves(with_gaps(2, 2), Move("1", "3", 2))) == 3
    with pytest.raises(IllegalMoveError, match="needed to carry it: 3"):
        carrying_moves(with_gaps(3, 2), Move("1", "3", 3))


@pytest.mark.parametrize(("run", "code"), [("1-2x2", "wrong_rank"), ("1-2x4", "run_broken")])
def test_only_a_run_that_fits_its_target_is_carried(run, code):
    with pytest.raises(IllegalMoveError) as raised:
        carrying_moves(with_gaps(3, 4), Move.parse(run))
    assert raised.value.reason.code == code


@pytest.mark.parametrize(
    ("moves", "carry"),
    [
        ("1-5 1-3 5-3 1-2 3-4 3-2 4-2 s", ("1-2x3", 7)),
        ("1-3 1-4 3-4 s", ("1-4x2", 3)),
        ("1-3 1-4 3-4 1-2 s", ("1-4x2", 3)),
        ("1-3 1-4 1-2 4-2", None),
        ("1-3 6-4 1-5 3-5", None),
        ("1-3 3-1", None),
        ("s 1-3 1-4 3-4", None),
        ("", None),
    ],
)
def test_a_carry_is_recognised_whichever_way_it_goes(moves, carry):
    expected = carry and Carry(Move.parse(carry[0]), carry[1])
    assert carry_at_head(with_gaps(3, 3), parsed(moves)) == expected


def test_nothing_is_carried_where_runs_move():
    assert carry_at_head(layout("KH QS JS", "KS"), parsed("1-3 1-2 3-2")) is None
