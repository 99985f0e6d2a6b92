from itertools import accumulate

import pytest

from josephine import IllegalMoveError, Move, Position, deal, solve
from josephine.rules.variants import VARIANTS
from josephine.solver.search.tidy import tidying
from josephine.work import finish
from tests.support.endgames import wins
from tests.support.positions import layout


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_win_has_no_pointless_move(variant):
    results = (
        (start := deal(n, variant), solve(start, nodes=20_000)) for n in range(100_001, 100_300)
    )
    start, moves = next((start, result.moves) for start, result in results if result.moves)
    positions = list(accumulate(moves, Position.play, initial=start))
    layouts = {(*sorted(each.columns), each.stock, each.waste, each.redeals) for each in positions}
    assert len(layouts) == len(positions)
    for index, move in enumerate(moves[:-1]):
        if move.target not in "swf":
            with pytest.raises(IllegalMoveError):
                wins(positions[index], moves[index + 1 :])
            following = moves[index + 1]
            assert (following.source, following.count) != (move.target, move.count)


@pytest.mark.parametrize(
    ("wasteful", "direct"),
    [
        ("w-1 1-f 2-f 1-f", "w-f 2-f 1-f"),
        ("2-3 3-4 w-f 4-f 1-f", "w-f 2-f 1-f"),
        ("w-1 1-2 2-1 1-3x2 3-f 3-f 2-f", "w-f 1-f 2-f"),
    ],
)
def test_detours_are_taken_out(wasteful, direct):
    start = layout("KS", "KS", waste="QS", up="KC KC KD KD KH KH QS JS")
    moves = finish(tidying(start, [Move.parse(text) for text in wasteful.split()]))
    assert " ".join(map(str, moves)) == direct


def test_a_redeal_that_is_not_needed_is_taken_out():
    start = layout("KS", variant="forty-and-eight", waste="KS", up="KC KC KD KD KH KH QS QS")
    moves = finish(tidying(start, [Move.parse(text) for text in ("r", "1-f", "s", "w-f")]))
    assert " ".join(map(str, moves)) == "1-f w-f"


def test_twins_that_only_change_places_stay_where_they_are():
    start = layout("KS QS", "KS QS", up="KC KC KD KD KH KH JS JS")
    wasteful = [Move.parse(text) for text in ["1-3", "2-1", "3-2", "1-f", "2-f", "1-f", "2-f"]]
    assert [move.target for move in finish(tidying(start, wasteful))] == ["f"] * 4
