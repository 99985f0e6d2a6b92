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
    SORTED_COUNT,
    PuzzleNumberError,
    daily_puzzle,
    labels,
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
from scripts.mining.schooling import label_of

PUZZLES = [numbered_puzzle(number) for number in range(1, COUNT + 1)]


def test_the_numbers_never_change():
    lines = FILE.read_text("ascii").splitlines()
    assert lines == list(map(puzzle_line, PUZZLES))
    digest = hashlib.sha256("\n".join(lines[:SORTED_COUNT]).encode()).hexdigest()
    assert digest == "6e38c6952ad1628766381e071a31f95aa8e08e65f1e4e41b2c3857592497e33b"
    added = hashlib.sha256("\n".join(lines[SORTED_COUNT:]).encode()).hexdigest()
    assert added == "8e42f2ba086351e4c9aa60d1877f362d1bbe97809248499972fcd517457034aa"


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
    sample = PUZZLES[:SORTED_COUNT:35]
    assert list(map(proved, sample)) == sample
    grades = list(map(grade, sample))
    assert grades == sorted(grades, reverse=True)
    assert grades[0] > 40 > 8 > grades[-1]


def test_no_two_look_alike():
    assert not any(look_alike(*pair) for pair in combinations(map(telling_columns, PUZZLES), 2))


def test_a_sample_of_the_labels_is_worked_out_again():
    assert list(labels()) == list(range(1, COUNT + 1))
    for number in (*range(7, SORTED_COUNT, 50), *range(SORTED_COUNT + 1, COUNT + 1, 3)):
        assert label_of(numbered_puzzle(number)) == labels()[number]


@pytest.mark.parametrize("number", [200, 900, 450, 700, 1050])
def test_sending_cards_up_is_bookkeeping_and_a_combination_is_not(number):
    assert label_of(numbered_puzzle(number)) == labels()[number]
    assert labels()[number].is_bookkeeping == (number in (200, 900))


def test_the_daily_puzzle_grows_harder_through_the_week_and_is_never_bookkeeping():
    numbers = [daily_puzzle(date(2026, 12, 28) + timedelta(days)) for days in range(SORTED_COUNT)]
    assert numbers[:7] == sorted(numbers[:7])
    assert set(numbers) == {n for n in range(1, SORTED_COUNT + 1) if not labels()[n].is_bookkeeping}
    assert all(number not in numbers[day + 1 : day + 366] for day, number in enumerate(numbers))
    assert 1 <= daily_puzzle(date(1999, 1, 1)) <= COUNT


def test_a_day_whose_puzzle_was_a_good_one_keeps_it():
    for days in range(SORTED_COUNT):
        released = days % 7 * 150 + (days // 7 + 1) * 47 % 150 + 1
        if not labels()[released].is_bookkeeping:
            assert daily_puzzle(date(2026, 12, 21) + timedelta(days)) == released
    assert daily_puzzle(date(2026, 12, 26)) == 798


@pytest.mark.parametrize("given", [12, "12", " #12 ", "№ 12", "012"])
def test_a_number_is_read_as_people_write_it(given):
    assert puzzle_number(given) == 12


@pytest.mark.parametrize("given", [0, COUNT + 1, "-1", "", "1.5", "²", "9" * 5000, True, None])
def test_anything_else_is_no_puzzle(given):
    with pytest.raises(PuzzleNumberError, match=f"numbered from 1 to {COUNT}"):
        puzzle_number(given)
