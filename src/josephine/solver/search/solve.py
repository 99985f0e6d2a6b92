"""`solving` and `solve`: a search within limits, whose wins the rules have replayed."""

import math
import threading
from contextlib import closing
from dataclasses import dataclass, replace
from numbers import Real
from time import perf_counter

from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.backends.native import NATIVE, wait_for_kernel
from josephine.solver.search.result import Result, Verdict
from josephine.solver.search.schedule import Schedule
from josephine.solver.support import require_solver
from josephine.work import Work, part

USUAL_SECONDS = 5.0
USUAL_MEMORY_MB, LEAST_MEMORY_MB = 512, 8
_ENDLESS = 1 << 60
_MOVES_A_SLICE = 64
_LOOK_UP_EVERY = 0.01  # seconds, while the kernel loads


@dataclass(slots=True)
class Budget:
    """An allowance of the kernel's effort, which several searches may share.

    A desktop spends about 50 million a second.
    """

    effort: int  # what is left

    @property
    def is_spent(self) -> bool:
        return self.effort <= 0


def solving(
    kernel: Kernel,
    position: Position,
    nodes: int,
    budget: Budget | None = None,
    memory_mb: float = USUAL_MEMORY_MB,
) -> Work[Result]:
    """Decide the position, or answer "unknown" at a limit. No clock decides.

    The search is planned for `memory_mb` on every back end, so that all give the same answers. If
    the kernel's own allowance runs out first, that is one more limit.
    """
    require_solver(position.variant)
    if position.is_won:
        return Result(Verdict.WINNABLE, [], 0, 0.0)
    budget, began = budget or Budget(_ENDLESS), perf_counter()
    try:
        schedule = Schedule(kernel, position, int(min(memory_mb * 1e6, _ENDLESS)))
    except MemoryError:
        return Result(Verdict.UNKNOWN, [], 0, 0.0)
    answer, allowed, done = None, budget.effort, 0.0
    try:
        while answer is None and schedule.nodes < nodes and not budget.is_spent:
            spent = schedule.effort
            done = max(schedule.nodes / nodes, min(spent / allowed, 1))
            answer = yield from part(schedule.taking_turn(nodes - schedule.nodes), done, done)
            budget.effort -= schedule.effort - spent
    finally:
        schedule.release()
    verdict, moves = answer or (Verdict.UNKNOWN, [])
    if verdict is Verdict.WINNABLE:
        yield from part(_checking_win(position, moves), done, 1)
    return Result(verdict, moves, schedule.nodes, perf_counter() - began)


def _checking_win(start: Position, moves: list[Move]) -> Work[None]:
    position = start
    for done, move in enumerate(moves):
        if done % _MOVES_A_SLICE == 0:
            yield done / len(moves)
        position = position.play(move)
    if not position.is_won:
        raise AssertionError(f"the solver's moves do not win:\n{start.to_text()}")


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    nodes: int | None = None,
    memory_mb: int = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
) -> Result:
    """Decide whether the position can be won, reading the stock and any face-down cards.

    The verdict is "unknown" if a limit is reached or `cancel` is set. With neither `seconds` nor
    `nodes`, the limit is five seconds. Loading the solver, on the first call, is not counted.
    """
    if not isinstance(position, Position):
        raise TypeError(f"solve takes a Position, not {type(position).__name__}")
    for name, limit, least in (
        ("seconds", seconds, 0),
        ("nodes", nodes, 0),
        ("memory_mb", memory_mb, LEAST_MEMORY_MB),
    ):
        if limit is not None and not (isinstance(limit, Real) and limit >= least):
            raise ValueError(f"{name} must be a number from {least} up, not {limit!r}")
    if seconds is None:
        seconds = USUAL_SECONDS if nodes is None else math.inf
    most_nodes = _ENDLESS if nodes is None else int(min(nodes, _ENDLESS))
    require_solver(position.variant)
    if position.is_won:
        return Result(Verdict.WINNABLE, [], 0, 0.0)
    while cancel is not None and NATIVE.kernel() is None:
        if cancel.wait(_LOOK_UP_EVERY):
            return Result(Verdict.UNKNOWN, [], 0, 0.0)

    budget = Budget(_ENDLESS)
    work = solving(wait_for_kernel(), position, most_nodes, budget, memory_mb)
    began = perf_counter()
    with closing(work):
        while True:
            if perf_counter() - began >= seconds or (cancel is not None and cancel.is_set()):
                budget.effort = 0  # ends the search, but lets a win that is found be finished
            try:
                next(work)
            except StopIteration as end:
                result: Result = end.value
                return replace(result, seconds=perf_counter() - began)
