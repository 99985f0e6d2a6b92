"""Nothing that is called fair changes when the unseen cards are shuffled."""

import random
from dataclasses import replace

import pytest

from josephine import Game
from josephine.app.coach.hint import finding_hint
from josephine.app.puzzles.own import finding_missed_column
from josephine.app.puzzles.verdict import judging
from josephine.deals.puzzles.collection import COUNT, numbered_puzzle
from josephine.rules.moves import DRAW
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.hints import adviser
from josephine.work import finish
from tests.solver.hints.test_adviser import with_unseen_cards_shuffled
from tests.support.fallible_games import fallible_game
from tests.support.puzzles import first_with_goal


def fresh_hint(position):
    adviser._remembered_choice.cache_clear()
    return finish(finding_hint(wait_for_kernel(), position, True))


@pytest.mark.parametrize("variant", VARIANTS)
def test_hints(variant):
    chance = random.Random(1)
    for position in fallible_game(10, variant, 0.3, most_steps=30).positions:
        assert fresh_hint(with_unseen_cards_shuffled(position, chance)) == fresh_hint(position)


def test_a_puzzles_verdicts_reasons_and_solution():
    chance, failures = random.Random(2), 0
    for puzzle in map(numbered_puzzle, range(1, COUNT, 60)):
        shuffled = replace(puzzle, position=with_unseen_cards_shuffled(puzzle.position, chance))
        for move in set(puzzle.position.legal_moves()) - {DRAW}:
            verdicts = []
            for each in (puzzle, shuffled):
                game = Game(each.position)
                game.play(move)
                verdicts.append(finish(judging(each, game, "move")))
            assert verdicts[0] == verdicts[1]
            failures += bool(verdicts[0]["failed"])
    assert failures > 10


def test_the_puzzles_from_a_players_own_draws():
    puzzle = numbered_puzzle(first_with_goal("column"))
    starts = puzzle.position, with_unseen_cards_shuffled(puzzle.position, random.Random(3))
    one, other = (finish(finding_missed_column(Game(start, ["s"]))) for start in starts)
    assert (one, one.solution) == (other, puzzle.solution)
