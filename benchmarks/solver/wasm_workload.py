"""The searches, hints and model games that `wasm.py` runs, natively and in Pyodide."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any, TypeVar

from josephine import Position, deal
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.solver.players.players import Players
from josephine.solver.search.solve import solving
from josephine.work import Work

_T = TypeVar("_T")

NODES, LONG_NODES = 100_000, 1_500_000  # the second is the most that the coach asks for
OPENING_HINTS = 20  # of each deal. The first deal of each variant is followed to its end.


@dataclass
class Part:
    """What one kind of work answered, and the processor seconds of each of its slices."""

    clock: Callable[[], float]
    answers: list[str] = field(default_factory=list)
    slices: list[float] = field(default_factory=list)

    def finish(self, work: Work[_T]) -> _T:
        while True:
            began = self.clock()
            try:
                next(work)
            except StopIteration as end:
                result: _T = end.value
                return result
            finally:
                self.slices.append(self.clock() - began)

    def solve(self, kernel: Kernel, name: str, position: Position, nodes: int) -> str:
        result = self.finish(solving(kernel, position, nodes))
        moves = " ".join(map(str, result.moves))
        self.answers.append(f"{name}: {result.verdict} {result.nodes} {moves}")
        return result.verdict


def run(kernel: Kernel, clock: Callable[[], float], deals: int, long: int) -> dict[str, Any]:
    """Solve, advise on and play that many deals, and search longer on `long` undecided ones."""
    parts = {name: Part(clock) for name in ("searches", "hints", "model games", "long searches")}
    searches, hints, model_games, long_searches = parts.values()
    undecided = []
    for number, variant in islice(((n, each) for n in count(1) for each in VARIANTS), deals):
        name, position = f"{variant} {number}", deal(number, variant)
        if searches.solve(kernel, name, position, NODES) == "unknown":
            undecided.append((name, position))
        playouts = model_games.finish(Players(kernel).playing(position, number))
        model_games.answers += [f"{name}: {playout.score}" for playout in playouts]
        model_games.answers[-1] += " " + " ".join(map(str, playouts[-1].moves))
        for _ in count() if number == 1 else range(OPENING_HINTS):
            move = hints.finish(advising(kernel, position))
            hints.answers.append(f"{name}: {move}")
            if move is None:
                break
            position = position.play(move)
    for name, position in undecided[:long]:
        long_searches.solve(kernel, name, position, LONG_NODES)
    return {name: {"answers": part.answers, "slices": part.slices} for name, part in parts.items()}


def exhaust_memory(kernel: Kernel, allowance_mb: int) -> str:
    """Return the verdict on a hard deal, with no limit of nodes and all but 12 MB taken."""
    held = kernel.allocate((allowance_mb - 12) * 1_000_000, False)
    verdict = Part(lambda: 0).solve(kernel, "", deal(100_012), 1 << 60)
    del held
    return verdict
