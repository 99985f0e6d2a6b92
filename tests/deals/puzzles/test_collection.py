import hashlib
from collections import Counter
from datetime import date, timedelta
from itertools import combinations

import pytest

from josephine import Position
from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.collection import (
    COUNT,
    FILE,
    PuzzleNumberError,
    daily_puzzle,
    numbered_puzzle,
    puzzle_number,
)
from josephine.deals.puzzles.notation import puzzle_line
from josephine.deals.puzzles.puzzle import FEWEST_MOVES
from josephine.deals.puzzles.search import searching
from josephine.rules.automatic import safe_move
from josephine.rules.moves import DRAW
from josephine.work import finish
from scripts.mining.choosing import look_alike, telling_columns
from scripts.mining.grading import grade
from scripts.mining.greedy import greedy_move
from scripts.mining.proving import proved

PUZZLES = [numbered_puzzle(number) for number in range(1, COUNT + 1)]


def test_the_numbers_never_change():
    lines = FILE.read_text("ascii").splitlines()
    assert lines == list(map(puzzle_line, PUZZLES))
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    assert digest == "6e38c6952ad1628766381e071a31f95aa8e08e65f1e4e41b2c3857592497e33b"


def test_every_solution_is_legal_and_meets_its_goal_with_no_draw():
    for puzzle in PUZZLES:
        position = Position.from_dict(puzzle.position.to_dict())
        assert len(puzzle.solution) >= FEWEST_MOVES
        assert DRAW not in puzzle.solution
        assert not puzzle.is_solved_at(position)
        assert puzzle.is_solved_at(puzzle.solved_game().position)


def test_every_goal_is_plain_from_the_cards_in_sight():
    for puzzle in PUZZLES:
        position = puzzle.position
        assert bool(position.stock) == (puzzle.goal != "win")
        assert not any(position.hidden)
        assert safe_move(position) is None
        if puzzle.card:
            in_sight = Counter(c for pile in (position.waste, *position.columns) for c in pile)
            assert in_sight[puzzle.card] == 1


def test_the_greedy_move_fails_every_one():
    for puzzle in PUZZLES:
        move, _ = greedy_move(board_rules("josephine"), board_of(puzzle.position))
        assert finish(searching(puzzle, puzzle.position.play(move))).is_impossible


def test_a_sample_is_proved_again_and_rises_in_difficulty():
    sample = PUZZLES[::35]
    assert list(map(proved, sample)) == sample
    grades = list(map(grade, sample))
    assert grades == sorted(grades, reverse=True)
    assert grades[0] > 40 > 8 > grades[-1]


def test_no_two_look_alike():
    assert not any(look_alike(*pair) for pair in combinations(map(telling_columns, PUZZLES), 2))


def test_the_daily_puzzle_grows_harder_through_the_week_and_uses_the_whole_list():
    numbers = [daily_puzzle(date(2026, 12, 28) + timedelta(days)) for days in range(COUNT)]
    assert numbers[:7] == sorted(numbers[:7])
    assert sorted(numbers) == list(range(1, COUNT + 1))
    assert daily_puzzle(date(2026, 12, 26)) == 798
    assert 1 <= daily_puzzle(date(1999, 1, 1)) <= COUNT


@pytest.mark.parametrize("given", [12, "12", " #12 ", "№ 12", "012"])
def test_a_number_is_read_as_people_write_it(given):
    assert puzzle_number(given) == 12


@pytest.mark.parametrize("given", [0, COUNT + 1, "-1", "", "1.5", "²", "9" * 5000, True, None])
def test_anything_else_is_no_puzzle(given):
    with pytest.raises(PuzzleNumberError, match=f"numbered from 1 to {COUNT}"):
        puzzle_number(given)
