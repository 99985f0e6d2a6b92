import itertools
import math
import subprocess
import sys
import threading
import tracemalloc
from dataclasses import replace

import pytest

from josephine import Move, deal, solve
from josephine.solver.backends.arena import Arena
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.search import schedule
from josephine.solver.search import solve as search
from josephine.solver.search.solve import Budget, solving
from josephine.work import finish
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
    def dropping_last(start, moves):
        yield 0
        return moves[:-1]

    monkeypatch.setattr(schedule, "tidying", dropping_last)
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


def test_searches_that_take_turns_give_the_answers_that_they_give_alone():
    positions = [deal(7), deal(100_004), deal(3, "maria"), HARD]
    works = {position: solving(wait_for_kernel(), position, 30_000) for position in positions}
    shares, results = {position: [] for position in positions}, {}
    while works:
        for position, work in list(works.items()):
            try:
                shares[position].append(next(work))
            except StopIteration as end:
                results[position] = end.value
                del works[position]
    assert results == {position: solve(position, nodes=30_000) for position in positions}
    for done in shares.values():
        assert [0, *done, 1] == sorted([0, *done, 1])
    assert shares[HARD][-1] > 0.8


def test_searches_share_a_budget():
    kernel, budget = wait_for_kernel(), Budget(3_000_000)
    assert finish(solving(kernel, deal(100_001), 10**9, budget)).verdict == "lost"
    assert 0 < budget.effort < 3_000_000
    assert finish(solving(kernel, HARD, 10**9, budget)).verdict == "unknown"
    assert -400_000 < budget.effort <= 0
    assert finish(solving(kernel, deal(7), 10**9, budget)).nodes == 0


def test_a_win_found_as_the_budget_runs_out_is_kept():
    ending = layout("KS", "KS", waste="QS", up="KC KC KD KD KH KH QS JS")
    assert wins(ending, finish(solving(wait_for_kernel(), ending, 100, Budget(1))).moves)


def test_at_the_kernels_own_allowance_the_answer_is_unknown():
    kernel = replace(wait_for_kernel(), allocate=Arena(lambda: 3_000_000).allocate)
    assert finish(solving(kernel, HARD, 10**9)).verdict == "unknown"


def test_a_cancelled_search_frees_its_memory_at_once():
    arena = Arena(lambda: 5_000_000)
    work = solving(replace(wait_for_kernel(), allocate=arena.allocate), HARD, 10**9)

    def is_free():
        try:
            return bool(arena.allocate(5_000_000, False))
        except MemoryError:
            return False

    while is_free():
        next(work)
    work.close()
    assert len(arena.allocate(5_000_000, False)) == 5_000_000


def test_with_no_memory_at_all_the_answer_is_unknown():
    def refuse(size, is_lasting):
        raise MemoryError

    kernel = replace(wait_for_kernel(), allocate=refuse)
    assert finish(solving(kernel, deal(7), 10**6)).verdict == "unknown"


def test_no_answer_depends_on_what_new_memory_holds():
    kernel = replace(wait_for_kernel(), allocate=lambda size, _: bytearray(b"\x5a") * size)
    for position in (deal(7), deal(100_004), deal(2, "forty-thieves")):
        assert finish(solving(kernel, position, 50_000)) == solve(position, nodes=50_000)
