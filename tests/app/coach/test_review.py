from itertools import islice

import pytest

from josephine import Game, advise, deal
from josephine.deals.catalogue import catalogue
from tests.support.coaching import answerer
from tests.support.fallible_games import fallible_game
from tests.support.oracle import check_combination, check_review, move_of


@pytest.mark.parametrize(
    ("number", "slips", "harm"),
    [
        (1346721, 0.35, "buried"),
        (1007839, 0.35, "filled_gap"),
        (1022618, 0.2, "took_foundation"),
        (1023535, 0.2, "took_place"),
        (1010734, 0.2, "needed_below"),
    ],
)
def test_a_review_says_why_and_all_that_it_says_is_true(number, slips, harm):
    game = fallible_game(number, slips=slips)
    review = answerer()("review", game)
    assert review["turning"]["cause"]["harm"] == harm
    check_review(game, review, auto=True)


def test_a_review_shows_combinations_found_and_missed():
    review = answerer()("review", fallible_game(1022446, slips=0.2))
    moments = [(each["step"], each["was_found"]) for each in review["moments"]]
    assert moments == [(3, True), (7, True), (19, False), (45, True)]


def test_a_loss_is_no_bad_luck_if_the_hints_win_from_an_earlier_position():
    game = fallible_game(1022446, slips=0.2)
    turning = answerer()("review", game)["turning"]
    assert turning["blame"] == "unclear"
    position = game.positions[turning["hints_win_from"]]
    while move := advise(position):
        position = position.play(move)
    assert position.is_won


def test_no_loss_of_an_easy_deal_is_called_bad_luck():
    games = (fallible_game(number, slips=0.5) for number in catalogue("josephine")["easy"])
    blames = set()
    for game in islice((game for game in games if game.status != "won"), 4):
        turning = answerer()("review", game)["turning"]
        blames.add(turning and turning["blame"])
    assert "mistake" in blames
    assert "bad_luck" not in blames


@pytest.mark.parametrize("number", [41, 2811])
def test_a_bold_automatic_move_is_named_and_not_the_sound_one_before_it(number):
    game = Game(deal(number))
    while hint := advise(game.position):
        game.play(hint, auto="all")
    review = answerer()("review", game, auto_moves="all")
    assert review["turning"]["blame"] == "automatic"
    assert review["turning"]["played"]["target"].startswith("f")
    check_review(game, review, auto="all")


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("variant", ["josephine", "indian"])
def test_a_win_can_be_played_combination_by_combination(variant, auto):
    ask, game = answerer(), Game(deal(catalogue(variant)["medium"][0], variant))
    while not game.position.is_won:
        combination = ask("move", game, auto_moves="safe" if auto else "off")["combination"]
        check_combination(game.position, combination, auto)
        for arrow in combination["moves"]:
            move = ask("move", game)["move"]
            assert move.items() <= arrow.items()
            game.play(move_of(move), auto=auto)
