import pickle

import pytest

from josephine import IllegalMoveError, Move, NotationError
from josephine.rules.errors import Code, Reason
from tests.support.positions import TWO_TRAP, layout

TABLE = layout("2C 9H 8H 7H", "TH", "TS", "9S 7S 6S", "", "5D", "AD", "QD", waste="KC 4C", up="2D")


@pytest.mark.parametrize("text", ["s", "w-f", "3-f", "w-3", "3-5", "12-10x13"])
def test_notation_round_trips(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize("text", ["", "3", "3-", "0-1", "3-5x0", "3-5x", "3 5", "w-q", None, 35])
def test_unreadable_text_is_not_an_illegal_move(text):
    with pytest.raises(NotationError, match="is not a move"):
        TABLE.play(text)


@pytest.mark.parametrize("parts", [("0", "1"), (3, 5), ("1", "2", 0), ("1", "2", "2")])
def test_a_malformed_move_cannot_be_made(parts):
    with pytest.raises(NotationError):
        Move(*parts)


def test_the_list_of_legal_moves_is_complete():
    to_empty = ["w-5", "1-5", "1-5x2", "1-5x3", "2-5", "3-5", "4-5", "4-5x2", "6-5", "7-5", "8-5"]
    assert sorted(map(str, TABLE.legal_moves())) == sorted(["s", "7-f", "1-2x3", *to_empty])


def test_a_run_moves_as_a_block_and_the_position_is_unchanged():
    assert TABLE.play("1-2x3").columns[:2] == (("2C",), ("TH", "9H", "8H", "7H"))
    assert TABLE.columns[:2] == (("2C", "9H", "8H", "7H"), ("TH",))


@pytest.mark.parametrize(
    ("variant", "parents"),
    [
        ("josephine", ["9D"]),
        ("forty-thieves", ["9D"]),
        ("maria", ["9C", "9S"]),
        ("indian", ["9C", "9H", "9S"]),
    ],
)
def test_what_a_card_builds_on(variant, parents):
    position = layout("9C", "9D", "9H", "9S", "TD", "8C", "7D", "8D", variant=variant)
    targets = [move.target for move in position.legal_moves() if move.source == "8"]
    assert [card for target in targets for card in position.face_up(target)] == parents


def test_an_uncovered_card_turns_over():
    position = layout("<KS> 5H", "6C", variant="indian")
    assert (position.hidden[0], position.play("1-2").hidden[0]) == (1, 0)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (TABLE, "1-3x3", Reason(Code.WRONG_SUIT, card="9H", onto="TS")),
        (TABLE, "1-2", Reason(Code.WRONG_RANK, card="7H", onto="TH")),
        (layout("KD", "AD"), "1-2", Reason(Code.ONTO_ACE, card="KD", onto="AD")),
        (TABLE, "4-3x3", Reason(Code.RUN_BROKEN, card="7S")),
        (TABLE, "w-5x2", Reason(Code.WASTE_TOP_ONLY)),
        (TABLE, "w-f", Reason(Code.FOUNDATION_NEEDS_ACE, card="4C", needs="AC")),
        (TABLE, "6-f", Reason(Code.FOUNDATION_ORDER, card="5D", needs="3D")),
        (layout("5D", up="9D"), "1-f", Reason(Code.FOUNDATION_NEEDS_ACE, card="5D", needs="AD")),
        (TABLE, "1-fx2", Reason(Code.FOUNDATION_ONE_CARD)),
        (TABLE, "f-5", Reason(Code.FOUNDATION_KEEPS)),
        (TABLE, "s-5", Reason(Code.FACE_DOWN)),
        (TABLE, "5-1", Reason(Code.TOO_FEW_CARDS, pile="5")),
        (layout("5D"), "w-2", Reason(Code.TOO_FEW_CARDS, pile="w")),
        (TABLE, "1-9", Reason(Code.NO_SUCH_COLUMN, pile="9")),
        (TABLE, "9-1", Reason(Code.NO_SUCH_COLUMN, pile="9")),
        (TABLE, "1-1", Reason(Code.SAME_PILE, pile="1")),
        (TABLE, "1-w", Reason(Code.NOT_A_TARGET)),
        (TWO_TRAP, "s", Reason(Code.NO_REDEAL)),
        (layout("9H 8H", "TH", variant="forty-thieves"), "1-2x2", Reason(Code.RUNS_DO_NOT_MOVE)),
        (layout("9H", "TD", variant="maria"), "1-2", Reason(Code.SAME_COLOUR, "9H", "TD")),
        (layout("9H", "TH", variant="indian"), "1-2", Reason(Code.SAME_SUIT, "9H", "TH")),
        (layout("<9H> 8S", "TC", variant="indian"), "1-2x2", Reason(Code.FACE_DOWN)),
    ],
)
def test_an_illegal_move_says_why(position, move, reason):
    with pytest.raises(IllegalMoveError) as raised:
        position.play(move)
    assert raised.value.reason == reason
    assert "None" not in str(raised.value)


def test_a_refusal_reads_as_a_sentence_and_crosses_processes():
    with pytest.raises(IllegalMoveError, match=r"^the run breaks at 7S$") as raised:
        TABLE.play("4-3x3")
    assert pickle.loads(pickle.dumps(raised.value)).reason == raised.value.reason
