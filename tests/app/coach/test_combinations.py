import pytest

from josephine import Game, Move, advise
from josephine.app.coach.combinations import Gain, first_combination, moves_leading_up
from josephine.app.coach.hint import finding_hint
from josephine.app.coach.lines import Line
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.work import finish
from tests.support.fallible_games import fallible_game
from tests.support.oracle import check_combination, move_of
from tests.support.positions import layout

FULL = ("KC", "KC", "KD", "KD", "KH")
CASES = [
    (layout("4C 8H", "9H", "5C", *FULL), "1-2 1-3", 2, ("empties_column", None, 1, None)),
    # One column is emptied by filling another.
    (layout("4C 8H", "5C"), "1-3 1-2", 2, ("frees_card", "4C", 1, None)),
    (layout("KS 9H", waste="QD 7H 8H"), "w-1 w-1", 2, ("clears_waste", "7H", None, 2)),
    (layout("KS 2H AH"), "1-f 1-f", 2, ("sends_up", None, None, 2)),
    (layout("<AS> 8H", "9C", variant="indian"), "1-2", 1, ("turns_card", None, 1, None)),
    # The second move has nothing to do with the first.
    (layout("KS 8H", "9H", "4C", "5C"), "1-2 3-4", 1, ("uncovers", "KS", 1, None)),
    (layout("QS KS", "KS", up="KC KC KD KD KH KH QS JS"), "1-3", 1, ("wins", None, None, None)),
]


@pytest.mark.parametrize(("position", "moves", "length", "payoff"), CASES)
def test_a_combination_ends_at_its_payoff(position, moves, length, payoff):
    line = Line((position,))
    for move in moves.split():
        line = line.then(Move.parse(move), auto=False)
    shown = first_combination(line).shown()
    assert (len(shown["moves"]), tuple(shown["payoff"].values())) == (length, payoff)


def test_every_gain_has_a_case():
    assert {case[3][0] for case in CASES} == set(Gain)


def test_a_move_needs_only_the_moves_that_share_a_pile_with_it():
    moves = list(map(Move.parse, ["1-2", "4-5", "s", "1-3"]))
    position = layout("4C 8H", "9H", "5C", "TD", "JD")
    assert list(map(str, moves_leading_up(position, moves))) == ["1-2", "1-3"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hints_combination_is_true_and_is_what_the_next_hints_would_do(variant):
    kernel, longest = wait_for_kernel(), 0
    for index, position in enumerate(fallible_game(3, variant, most_steps=50).positions):
        auto = index % 2 == 0
        if hint := finish(finding_hint(kernel, position, auto)):
            check_combination(position, hint["combination"], auto)
            game = Game(position)
            for arrow in hint["combination"]["moves"]:
                assert move_of(arrow) == advise(game.position)
                game.play(move_of(arrow), auto=auto)
            longest = max(longest, game.cursor)
    assert longest > 1
