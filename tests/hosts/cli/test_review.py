import json
from functools import reduce

import pytest
from click.testing import CliRunner

from benchmarks.solver.beginner import beginners_game
from josephine import Position
from josephine.formats.links import link_to
from josephine.hosts.cli.main import main
from tests.support.positions import TWO_TRAP

pytestmark = pytest.mark.usefixtures("compiled_solver")

GAME = beginners_game("josephine", 1152504)
LINK = f"https://example.org/?deal=1152504#moves={link_to(GAME, '1152504')['moves']}"


def review(*arguments, **options):
    return CliRunner().invoke(main, ["review", *arguments], catch_exceptions=False, **options)


def test_json_has_a_chance_for_each_position_and_lines_that_replay():
    answer = json.loads(review(LINK, "--json").stdout)
    assert len(answer["chances"]) == len(GAME.steps) + 1
    costs = [moment["cost"] for moment in answer["moments"]]
    assert costs == sorted(costs, reverse=True) != []
    for moment in answer["moments"]:
        end = reduce(Position.play, moment["better"], GAME.positions[moment["step"] - 1])
        assert end not in GAME.positions[moment["step"] - 1 :][:2]


def test_a_layouts_moves_are_reviewed_in_words():
    printed = review("-", input=f"{TWO_TRAP.to_text()}moves: 7-f").stdout
    assert "    0  █▁\n" in printed
    assert "lost after step 1." in printed
    assert "Step 1, a mistake. The idea: choose twin.\n7-f left a chance of 0%." in printed
    assert "1. w-f     2S up" in printed


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("7", "there are no moves to review"),
        ("/?deal=7", "there are no moves to review"),
        ("/?deal=7#moves=s.1-2", "the link: "),
        ("/?deal=0#moves=s", "the link: "),
        ("no-such-file.txt", "no-such-file.txt"),
    ],
)
def test_what_cannot_be_reviewed_gets_its_cause(source, cause):
    result = review(source)
    assert (result.exit_code, cause in result.stderr) == (1, True)
