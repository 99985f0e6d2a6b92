import random
from dataclasses import replace

import pytest

from josephine import Game, deal
from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.collection import COUNT, numbered_puzzle
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import searching
from josephine.rules.automatic import finishing_moves
from josephine.rules.moves import DRAW
from josephine.rules.variants import VARIANTS
from josephine.work import finish
from tests.support.positions import TWO_TRAP
from tests.support.puzzles import after, plainly_reached


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_board_has_the_moves_of_its_position(variant):
    chance, rules = random.Random(1), board_rules(variant)
    start = deal(5, variant)
    columns = ((), *start.columns[1:])  # a gap, so that there is more to move
    game = Game(replace(start, columns=columns, hidden=(0,) * len(columns)))
    game.play(DRAW)
    while (position := game.position).stock and game.cursor < 150:
        board = board_of(position)
        plain = {board_of(after(position, m)).key for m in position.legal_moves() if m != DRAW}
        quick = dict(rules.moves(board))
        assert {each.key for each in quick.values()} - {board.key} == plain - {board.key}
        assert all(board_of(after(position, move)) == each for move, each in quick.items())
        game.play(chance.choice(position.legal_moves()))


def test_the_search_agrees_with_a_plain_one_after_any_first_move():
    outcomes = set()
    for puzzle in map(numbered_puzzle, range(1, COUNT, 65)):
        for move in set(puzzle.position.legal_moves()) - {DRAW}:
            position = after(puzzle.position, move)
            if reached := plainly_reached(puzzle, position, 30):
                shortest = [n for each, n in reached.items() if puzzle.is_solved_at(each)]
                finding = finish(searching(puzzle, position))
                assert shortest == ([] if finding.is_impossible else [len(finding.line)])
                outcomes.add((puzzle.goal, finding.is_impossible))
    assert len(outcomes) >= 5


def test_an_ending_is_won_exactly_where_the_table_finishes_it():
    rules = board_rules("josephine")
    endings = [p for p in map(numbered_puzzle, range(1, COUNT + 1)) if p.goal == "win"]
    for puzzle in endings[::10]:
        position = puzzle.position
        for move in puzzle.every_move()[:30]:
            assert rules.goes_all_up(board_of(position)) == bool(finishing_moves(position))
            position = position.play(move)


def test_twins_compete_for_a_foundation():
    puzzle = Puzzle(TWO_TRAP, "win")
    assert str(finish(searching(puzzle)).line[0]) == "w-f"
    assert finish(searching(puzzle, TWO_TRAP.play("7-f"))).is_impossible


def test_a_search_that_gives_up_proves_nothing():
    finding = finish(searching(numbered_puzzle(COUNT), limit=2))
    assert (finding.line, finding.is_impossible) == (None, False)


def test_face_down_cards_are_refused():
    with pytest.raises(ValueError, match="face-down"):
        searching(Puzzle(deal(1, "indian"), "column"))
