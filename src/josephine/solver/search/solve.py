"""`solve`: a search within limits, whose wins the core has replayed."""

import math
import threading
from functools import reduce
from numbers import Real
from time import perf_counter

from josephine.rules.position import Position
from josephine.solver.backends.loading import wait_for_kernel
from josephine.solver.search.prunings import ALL_PRUNINGS, Pruning
from josephine.solver.search.result import Result, Verdict

USUAL_SECONDS = 5.0
USUAL_MEMORY_MB, LEAST_MEMORY_MB = 512, 8
_ENDLESS = 1 << 60


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    nodes: int | None = None,
    memory_mb: int = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
) -> Result:
    """Whether the position can be won, reading the stock and any face-down cards.

    The verdict is "unknown" if a limit is reached or `cancel` is set. With neither `seconds` nor
    `nodes`, the limit is five seconds. Loading the solver, on the first call, is not counted.
    """
    return solve_with(ALL_PRUNINGS, position, seconds, nodes, memory_mb, cancel)


def solve_with(
    prunings: Pruning,
    position: Position,
    seconds: float | None = None,
    nodes: int | None = None,
    memory_mb: int = USUAL_MEMORY_MB,
    cancel: threading.Event | None = None,
) -> Result:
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
    if position.is_won:
        return Result(Verdict.WINNABLE, [], 0, 0.0)
    if not wait_for_kernel(cancel):
        return Result(Verdict.UNKNOWN, [], 0, 0.0)
    from josephine.solver.search.schedule import Schedule

    began = perf_counter()
    schedule = Schedule(position, prunings, int(min(memory_mb * 1e6, _ENDLESS)))
    answer = None
    while (
        answer is None
        and schedule.nodes < most_nodes
        and perf_counter() - began < seconds
        and not (cancel is not None and cancel.is_set())
    ):
        answer = schedule.advance(most_nodes - schedule.nodes)
    verdict, moves = answer or (Verdict.UNKNOWN, [])
    if verdict is Verdict.WINNABLE and not reduce(Position.play, moves, position).is_won:
        raise AssertionError(f"the solver's moves do not win:\n{position.to_text()}")
    return Result(verdict, moves, schedule.nodes, perf_counter() - began)
