from josephine import Game, Position
from josephine.rules import dead_end
from tests.support.positions import TWO_TRAP, layout

BLOCKED = ("2C KC", "2C KC", "2D KD", "2D KD", "2H KH")


def status(*columns, **piles):
    return Game(layout(*columns, *BLOCKED, rest="waste", **piles)).status


def test_a_won_game_is_not_a_dead_end():
    assert Game(layout(up="KC KC KD KD KH KH KS KS")).status == "won"


def test_no_move_at_all():
    assert Game(TWO_TRAP).status == "playing"
    assert Game(TWO_TRAP.play("7-f")).status == "no_moves"


def test_a_card_in_the_stock_is_a_move():
    assert Game(layout("5S", "5S", "5D", *BLOCKED)).status == "playing"


def test_only_a_shuffle_between_twins_is_left():
    assert status("3C 9S 8S", "3C 9S", "3D 5H", waste="JD") == "no_progress"


def test_a_search_cut_short_is_no_dead_end(monkeypatch):
    monkeypatch.setattr(dead_end, "_SEARCH_LIMIT", 1)
    assert status("3C 9S 8S", "3C 9S", "3D 6C", waste="8D") == "playing"
    dead_end.status_of.cache_clear()


def test_a_dead_end_that_the_ranks_show_needs_no_search(monkeypatch):
    monkeypatch.setattr(dead_end, "_SEARCH_LIMIT", 1)
    assert status("3C 9S 8S", "3C 9S", "3D 6C", waste="JD") == "no_progress"


def test_a_shuffle_that_frees_a_card_for_a_foundation():
    assert status("3C 9S 8S", "3C 9S", "3D 5H", waste="JD", up="8S") == "playing"


def test_a_move_that_uncovers_a_new_card():
    assert status("3C 8S", "3C 9S", "3D 5H", waste="JD") == "playing"


def test_emptying_a_column_lets_the_waste_play():
    assert status("8S", "3C 9S", "3D 5H", waste="JD") == "playing"


def test_progress_that_comes_only_after_a_shuffle():
    columns = ("3C 9S 8H", "3C 9C", "3D 5H", "3D 5H")
    assert status(*columns, variant="maria", waste="JD", up="8S") == "playing"
    assert status(*columns, variant="maria", waste="JD") == "no_progress"


def test_a_dead_end_with_thousands_of_shuffles():
    position = Position.from_text(
        """
        variant: indian
        foundations: 5C 5C 7D 7D 6H 4H TS AS
        1: TD 9C
        2: KS QD
        3: KC QH JS TH
        4: JD TC 9D 8C 7S
        5: KD QH JD TC 9H 8C
        6: <3S> 8H 8S 7C 6S
        7: JC TH 9C 8D 7C 6H
        8: TS 9H
        9: 4S
        10: QS JH TD 9S
        waste: 8H QC QC 6C 5S 8D QD JC 5H 6C KC 9D QS KD 2S JS KS 7H KH JH 7H KH
        """
    )
    assert Game(position).status == "no_progress"
