"""How promptly the solver starts and stops."""

import os
import subprocess
import sys
import tempfile
import threading
from time import perf_counter

from josephine import deal, solve
from josephine.rules.variants import VARIANTS

HARD = deal(100_012)  # undecided after many seconds


def command_seconds(cache: str) -> float:
    began = perf_counter()
    command = [sys.executable, "-m", "josephine", "solve", "7"]
    subprocess.run(
        command, env={**os.environ, "NUMBA_CACHE_DIR": cache}, capture_output=True, check=True
    )
    return perf_counter() - began


def overrun_ms() -> float:
    """Short limits catch a win found at the last moment, and long ones the freeing of memory."""
    trials = [(HARD, 3.0), (HARD, 10.0)] + [
        (deal(number, variant), seconds)
        for variant in VARIANTS
        for number in range(1, 41)
        for seconds in (0.002, 0.01, 0.05)
    ]
    worst = 0.0
    for position, seconds in trials:
        began = perf_counter()
        solve(position, seconds)
        worst = max(worst, perf_counter() - began - seconds)
    return 1000 * worst


def cancel_ms(after: float) -> float:
    cancel = threading.Event()
    worker = threading.Thread(target=lambda: solve(HARD, 60, cancel=cancel))
    worker.start()
    worker.join(after)
    began = perf_counter()
    cancel.set()
    worker.join()
    return 1000 * (perf_counter() - began)


def report() -> bool:
    with tempfile.TemporaryDirectory() as cache:
        figures = [
            ("first `josephine solve 7`, with the compile, s", command_seconds(cache), 30),
            (
                "the same again, slowest of five, s",
                max(command_seconds(cache) for _ in range(5)),
                2,
            ),
            ("worst overrun of a time limit, ms", overrun_ms(), 50),
            ("slowest cancel, ms", max(cancel_ms(0.01 * 2**n) for n in range(10)), 50),
        ]
    for name, value, limit in figures:
        print(f"{name}: {value:.1f}; under {limit}: {'met' if value < limit else 'MISSED'}")
    return all(value < limit for _, value, limit in figures)
