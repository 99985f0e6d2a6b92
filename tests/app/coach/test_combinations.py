import pytest

from josephine import Game, Move, advise, deal
from josephine.app.coach.combinations import first_combination, shown_combination, steps_leading_up
from josephine.app.coach.hint import finding_hint
from josephine.app.coach.ideas import idea_in
from josephine.app.coach.lines import Line
from josephine.app.table.gestures import moves_for
from josephine.deals.catalogue import catalogue
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.work import finish
from tests.support.fallible_games import fallible_game
from tests.support.oracle import check_combination, gesture_of
from tests.support.positions import layout

FULL = ("KC", "KC", "KD", "KD", "KH")
CASES = [
    (layout("4C 8H", "9H", "5C", *FULL), "1-2 1-3", 2, ("empties_column", [], 1, None)),
    # The whole column stops in an empty one on its way.
    (layout("8H", "9H", *FULL), "1-8 8-2", 2, ("empties_column", [], 1, None)),
    # One column is emptied by filling another.
    (layout("4C 8H", "5C", *FULL), "1-8 1-2", 2, ("returns_column", [], 1, None)),
    (layout("KS 4C 8H", "5C"), "1-3 1-2", 2, ("frees_cards", ["4C"], None, None)),
    (layout("8H", "9H", "KS 4C", *FULL[1:]), "3-8 1-2", 1, ("uncovers", ["KS"], 3, None)),
    (layout("KS 9H", waste="QD 7H 8H"), "w-1 w-1", 2, ("clears_waste", ["8H", "7H"], None, 2)),
    (layout("KS 2H AH"), "1-f 1-f", 2, ("sends_up", [], None, 2)),
    (layout("<AS> 8H", "9C", variant="indian"), "1-2", 1, ("turns_card", [], 1, None)),
    # The second move has nothing to do with the first.
    (layout("KS 8H", "9H", "4C", "5C"), "1-2 3-4", 1, ("uncovers", ["KS"], 1, None)),
    (layout("QS KS", "KS", up="KC KC KD KD KH KH QS JS"), "1-3", 1, ("wins", [], None, None)),
]


def line_of(position, moves):
    line = Line((position,))
    for move in moves.split():
        line = line.then([Move.parse(move)], auto=False)
    return line


@pytest.mark.parametrize(("position", "moves", "length", "payoff"), CASES)
def test_a_combination_ends_at_its_payoff(position, moves, length, payoff):
    shown = shown_combination(first_combination(line_of(position, moves)))
    assert (len(shown["moves"]), tuple(shown["payoff"].values())) == (length, payoff)


@pytest.mark.parametrize(
    ("position", "moves", "idea"),
    [
        (layout("4C 8H", "5C", *FULL), "1-8 1-2", "win_a_column"),
        (layout("4C 8H", "9H", "5C", *FULL), "1-2 1-3", "empty_a_column"),
        (layout("KS 3H 2H", "KS 3H", up="2H"), "1-2 1-f", "split_a_run"),
        (layout("KS 9H", waste="QD 7H 8H"), "w-1 w-1", "waste_first"),
        (layout("KS AD 8H", "9H"), "1-2 1-f", "dig_first"),
        (layout("KS 8H", "9H"), "1-2", None),
        (layout("KS 8H"), "s", None),
    ],
)
def test_a_combination_names_its_idea(position, moves, idea):
    assert idea_in(line_of(position, moves)) == idea


def test_a_step_needs_only_the_steps_that_share_a_pile_with_it():
    line = line_of(layout("4C 8H", "9H", "5C", "TD", "JD"), "1-2 4-5 s 1-3")
    assert steps_leading_up(line) == [0, 3]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hints_combination_is_true_and_is_what_the_next_hints_would_do(variant):
    kernel, longest = wait_for_kernel(), 0
    for index, position in enumerate(fallible_game(3, variant, most_steps=50).positions):
        auto = index % 2 == 0
        if hint := finish(finding_hint(kernel, position, auto)):
            end = check_combination(position, hint["combination"], auto)
            game = Game(position)
            while game.position != end:
                game.play(advise(game.position), auto=auto)
            longest = max(longest, len(hint["combination"]["moves"]))
    assert longest > 1


def test_hints_show_a_carried_run_as_one_move():
    carries = []
    game = Game(deal(catalogue("forty-thieves")["easy"][0], "forty-thieves"))
    while hint := finish(finding_hint(wait_for_kernel(), game.position, True)):
        check_combination(game.position, hint["combination"], True)
        carries += [len(hint["move"]["cards"]) > 1]
        game.play(*moves_for(game.position, **gesture_of(hint["move"])))
    assert game.position.is_won
    assert any(carries)
