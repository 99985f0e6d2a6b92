import itertools
import math
import subprocess
import sys
import threading
import tracemalloc
from itertools import accumulate

import pytest

from josephine import IllegalMoveError, Move, Position, deal, solve
from josephine.rules.variants import VARIANTS
from josephine.solver.search import schedule
from josephine.solver.search import solve as search
from josephine.solver.search.tidy import tidied
from tests.support.endgames import wins
from tests.support.positions import layout

HARD = deal(100_012)  # undecided after many seconds


def test_a_win_comes_with_its_moves():
    result = solve(deal(7), seconds=60)
    assert result.verdict == "winnable"
    assert all(isinstance(move, Move) for move in result.moves)
    assert wins(deal(7), result.moves)


def test_a_loss_has_no_moves():
    result = solve(deal(100_001), seconds=60)
    assert (result.verdict, result.moves) == ("lost", [])


def test_a_won_position_is_winnable_in_no_moves():
    result = solve(layout(up="KC KC KD KD KH KH KS KS"), seconds=0)
    assert (result.verdict, result.moves) == ("winnable", [])


def test_moves_that_do_not_win_are_never_returned(monkeypatch):
    monkeypatch.setattr(schedule, "tidied", lambda _, moves: moves[:-1])
    with pytest.raises(AssertionError, match="do not win"):
        solve(deal(7))


def test_a_limit_of_nodes_is_exact_and_gives_the_same_result_on_every_run():
    win = solve(deal(7), nodes=10**6)
    assert solve(deal(7), nodes=win.nodes + 1) == win
    short = solve(deal(7), nodes=win.nodes - 1)
    assert (short.verdict, short.nodes) == ("unknown", win.nodes - 1)


def test_a_proof_cut_short_by_one_node_is_unknown():
    loss = solve(deal(100_004), nodes=10**6)
    assert loss.verdict == "lost"
    assert solve(deal(100_004), nodes=loss.nodes - 1).verdict == "unknown"


def test_the_clock_is_read_between_slices(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(search, "perf_counter", lambda: next(ticks))
    result = solve(HARD, seconds=10)
    assert result.verdict == "unknown"
    assert 10 <= result.seconds <= 12
    assert 0 < result.nodes < 20_000


def test_running_out_of_memory_is_unknown_and_the_limit_holds():
    solve(HARD, nodes=1)
    tracemalloc.start()
    try:
        result = solve(HARD, seconds=math.inf, memory_mb=16)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert result.verdict == "unknown"
    assert 8e6 < peak < 16e6


def test_another_thread_runs_meanwhile_and_can_cancel():
    solve(HARD, nodes=1)
    cancel, results = threading.Event(), []
    worker = threading.Thread(target=lambda: results.append(solve(HARD, 600, cancel=cancel)))
    # Now this thread only gets to run when the search lets go of the interpreter.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(600)
    try:
        worker.start()
        worker.join(0.2)
        cancel.set()
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert results[0].verdict == "unknown"
    assert 0 < results[0].nodes < 3_000_000


@pytest.mark.parametrize(
    "limit",
    [{"seconds": -1}, {"seconds": math.nan}, {"seconds": "2"}, {"nodes": -5}, {"memory_mb": 1}],
)
def test_a_bad_limit_is_named(limit):
    with pytest.raises(ValueError, match=f"{next(iter(limit))} must be a number"):
        solve(deal(7), **limit)


def test_only_a_position_is_solved():
    with pytest.raises(TypeError, match="takes a Position, not int"):
        solve(7)


def test_a_numba_that_cannot_load_is_a_clear_error():
    script = "import sys, josephine as j; sys.modules['numba'] = None; j.solve(j.deal(7))"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "SolverUnavailableError: the solver cannot load" in failed.stderr


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_win_has_no_pointless_move(variant):
    results = (
        (start := deal(n, variant), solve(start, nodes=20_000)) for n in range(100_001, 100_300)
    )
    start, moves = next((start, result.moves) for start, result in results if result.moves)
    positions = list(accumulate(moves, Position.play, initial=start))
    layouts = {(*sorted(each.columns), each.stock, each.waste) for each in positions}
    assert len(layouts) == len(positions)
    for index, move in enumerate(moves[:-1]):
        if move.target not in "wf":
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
    moves = tidied(start, [Move.parse(text) for text in wasteful.split()])
    assert " ".join(map(str, moves)) == direct
