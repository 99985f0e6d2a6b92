"""The solver's work that benchmarks/site.py runs both natively and in the browser."""

import json
import time
from itertools import cycle, islice

from josephine.rules.deal import deal
from josephine.rules.game import Game
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.solver.search.solve import solving
from josephine.work import finish

DEALS = 200
NODES = 100_000
HINTS = 5


def run(kernel: Kernel) -> str:
    """Return JSON: the seconds spent solving, and each deal's verdict, nodes and first hints."""
    answers, seconds = [], 0.0
    for number, variant in enumerate(islice(cycle(VARIANTS), DEALS), 1):
        game = Game(deal(number, variant))
        began = time.perf_counter()
        result = finish(solving(kernel, game.position, NODES))
        seconds += time.perf_counter() - began
        hints: list[str] = []
        while len(hints) < HINTS and (move := finish(advising(kernel, game.position))):
            hints.append(str(move))
            game.play(move)
        answers.append([result.verdict, result.nodes, hints])
    return json.dumps({"seconds": seconds, "answers": answers})
