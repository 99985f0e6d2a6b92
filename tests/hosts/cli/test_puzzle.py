import json

import pytest

from josephine import Position
from josephine.deals.puzzles.collection import COUNT, labels, numbered_puzzle
from tests.support.puzzles import first_with_goal


@pytest.mark.parametrize("goal", ["win", "column", "card"])
def test_the_moves_in_the_json_meet_the_goal_with_no_automatic_move(run, goal):
    number = first_with_goal(goal)
    printed = json.loads(run("puzzle", str(number), "--json"))
    start = position = Position.from_dict(printed["position"])
    for move in printed["moves"]:
        position = position.play(move)
    assert (printed["puzzle"], printed["goal"], position.stock) == (number, goal, start.stock)
    assert printed["idea"] == labels()[number].idea
    assert ("card" in printed) == (goal == "card")
    if goal == "card":
        assert printed["card"] in "".join(start.waste + sum(start.columns, ()))
        assert printed["card"] not in position.waste + sum(position.columns, ())
    else:
        assert position.is_won if goal == "win" else () in position.columns


def test_the_text_reads_back_and_keeps_the_solution_until_asked(run):
    printed = run("puzzle", "12")
    assert Position.from_text(printed) == numbered_puzzle(12).position
    added = run("puzzle", "12", "--solution").removeprefix(printed)
    assert added.split()[:2] == ["1.", str(numbered_puzzle(12).solution[0])]


@pytest.mark.parametrize("number", ["0", "-1", str(COUNT + 1), "twelve"])
def test_a_number_that_no_puzzle_has_is_refused(run, number):
    assert f"they are numbered from 1 to {COUNT}" in run("puzzle", number, "--json", status=2)
