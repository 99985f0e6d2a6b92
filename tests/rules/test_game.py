import pytest

from josephine import Game, IllegalMoveError, Position, deal
from tests.support.deal_seven import WIN
from tests.support.positions import TWO_TRAP, layout


def written(step):
    return " ".join(map(str, step))


def test_deal_seven_is_won():
    game = Game(deal(7))
    for move in WIN:
        assert game.status == "playing"
        game.play(move)
    assert game.status == "won"


def test_one_undo_takes_back_a_move_with_its_automatic_moves():
    start = layout("2S AS 8H", "9H", up="AS")
    game = Game(start)
    assert written(game.play("1-2")) == "1-2 1-f 1-f"
    after = game.position
    game.undo()
    assert (game.position, game.can_undo) == (start, False)
    assert written(game.redo()) == "1-2 1-f 1-f"
    assert game.position == after


def test_automatic_moves_do_not_fire_after_an_undo():
    game = Game(layout("AS"))
    game.play("s")
    game.undo()
    assert game.position.columns[0] == ("AS",)


def test_undo_hides_a_drawn_or_turned_card_and_redo_shows_the_same():
    start = layout("<KS> 5H", "6C", variant="indian", stock="9D")
    game = Game(start)
    game.play("s")
    game.play("1-2")
    game.undo()
    assert game.position.face_up("1") == ("5H",)
    game.undo()
    assert game.position == start
    game.redo()
    game.redo()
    assert (game.position.waste, game.position.face_up("1")) == (("9D",), ("KS",))


def test_a_new_step_replaces_the_redo_steps():
    game = Game(layout("8H", "9H"), ["s w-3", "s"], cursor=1)
    game.play("1-2")
    assert [written(step) for step in game.steps] == ["s w-3", "1-2"]
    assert game.redo() == ()


def test_restart_keeps_the_steps_to_redo():
    game = Game(deal(1), ["s", "s"])
    game.restart()
    assert (game.position, game.undo(), len(game.steps), game.can_redo) == (deal(1), (), 2, True)


def test_a_step_with_an_illegal_move_changes_nothing():
    game = Game(deal(1))
    with pytest.raises(IllegalMoveError):
        game.play("s", "1-2")
    assert (game.position, game.steps) == (deal(1), ())


def test_a_cursor_outside_the_steps_is_refused():
    with pytest.raises(ValueError, match="from 0 to 1, not 2"):
        Game(deal(1), ["s"], cursor=2)


@pytest.mark.parametrize(
    ("variant", "card", "up", "safe"),
    [
        ("josephine", "AS", "", True),
        ("josephine", "2S", "AS", False),
        ("josephine", "2S", "AS AS", True),
        ("josephine", "6S", "9S 5S", True),
        ("josephine", "6S", "5S 4S", False),
        ("sixty-thieves", "2S", "AS AS", False),
        ("sixty-thieves", "2S", "AS AS AS", True),
        ("maria", "2S", "AS AS", True),
        ("maria", "4S", "3S 3S 3H 3H 3D 2D", False),
        ("maria", "4S", "3S 3S 3H 3H 3D 3D", True),
        ("maria", "4S", "3S 2S 3H 3H 3D 3D", False),
        ("indian", "4S", "3S 3S 3H 3H 3D 3D", False),
        ("indian", "4S", "3S 3S 3H 3H 3D 3D 3C 3C", True),
    ],
)
def test_only_a_safe_card_goes_up_by_itself(variant, card, up, safe):
    step = Game(layout(card, variant=variant, up=up)).play("s")
    assert written(step) == ("s 1-f" if safe else "s")


def test_automatic_moves_can_be_turned_off():
    assert written(Game(layout("AS")).play("s", auto=False)) == "s"


def test_automatic_moves_do_not_spring_the_trap_of_the_two():
    start = TWO_TRAP.to_dict()
    start["stock"] = [start["waste"].pop()]
    game = Game(Position.from_dict(start))
    assert written(game.play("s")) == "s"


DONE = "KC KC KD KD KH KH"


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("columns", [("KS QS", "KS JS QS"), ("KS JS QS", "KS QS")])
def test_the_game_finishes_itself_choosing_the_right_twin(columns, auto):
    game = Game(layout(*columns, up=f"{DONE} JS 9S", stock="TS"))
    game.play("s", auto=auto)
    assert (game.status, game.cursor) == ("won", 1)


def test_the_game_does_not_finish_while_a_card_is_unseen():
    drawing = Game(layout("KS", up=f"{DONE} QS JS", stock="QS KS"))
    assert written(drawing.play("s", auto=False)) == "s"
    hidden = Game(layout("<KS> QS", variant="indian", up=f"{DONE} QS JS", stock="KS"))
    assert written(hidden.play("s", auto=False)) == "s"


def test_bold_automatic_moves_send_up_all_that_can_go():
    start = layout("KH 2S", "KD AS", "KC 3S", stock="9H")
    assert [str(move) for move in Game(start).play("s")] == ["s", "2-f"]
    assert [str(move) for move in Game(start).play("s", auto="all")] == ["s", "2-f", "1-f", "3-f"]
