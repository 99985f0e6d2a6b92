import random

import pytest

from josephine import solve
from josephine.app.coach.causes import MISTAKES, Harm, cause_of
from josephine.app.coach.stuck_cards import stuck_in_waste
from josephine.rules.variants import VARIANTS
from tests.support.endgames import small_position
from tests.support.fallible_games import fallible_game
from tests.support.oracle import can_leave_waste, check_cause


def test_every_cause_is_true_of_the_losing_move_and_of_the_win():
    chance, found = random.Random(1), set()
    positions = [small_position(variant, chance) for variant in [*VARIANTS] * 20]
    # Small positions seldom have just one empty column.
    positions += [fallible_game(1295429, slips=0.35, most_steps=87).position]
    positions += [fallible_game(1134593, slips=0.35, most_steps=92).position]
    for position in positions:
        win = solve(position, nodes=3000).moves
        for move in position.legal_moves() if win else ():
            is_lost = solve(position.play(move), nodes=3000).verdict == "lost"
            if is_lost and (answer := cause_of(position, move, win)):
                check_cause(position, move, win, *answer)
                found.add(answer[0]["harm"])
    assert found == set(Harm) == set(MISTAKES)


@pytest.mark.parametrize("variant", ["josephine", "forty-thieves", "sixty-thieves"])
def test_no_play_takes_a_stuck_card_off_the_waste(variant):
    chance, answers = random.Random(2), []
    for _ in range(150):
        position = small_position(variant, chance)
        if (index := stuck_in_waste(position)) is not None:
            answers.append(can_leave_waste(position, index, 300))
    assert set(answers) - {None} == {False}
