"""The evaluation's weights for each variant. scripts/tune_weights.py writes the file."""

import json
from array import array
from collections.abc import Iterable, Sequence
from ctypes import sizeof
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from josephine.rules.variants import rules_for
from josephine.solver.kernel.evaluation import COST_UNIT, STAGE, Weights
from josephine.solver.kernel.records import MOST_CARDS
from josephine.solver.support import most_alike

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
NAMES = [field[0] for field in Weights._fields_]

# `Weights` for each number of cards left in the stock, from MOST_CARDS down to none. The last
# pass comes first, and then the one with a redeal left, if the game has one.
WeightTable: TypeAlias = "array[int]"


def tuned_weights(variant: str) -> list[list[float]]:
    """Return two weights for each of NAMES: with the stock full, and with the stock gone.

    In a game with a redeal, those are for the last pass, and two more follow for the first.
    A variant that has not been tuned takes those of the most alike that has. A term that the file
    leaves out weighs nothing.
    """
    tuned = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    terms = tuned[most_alike(variant, tuned)]
    count = 2 * (rules_for(variant).redeals + 1)
    return [(terms.get(name, [0.0, 0.0]) * count)[:count] for name in NAMES]


@cache
def tuned_table(variant: str) -> WeightTable:
    return weight_table(variant, tuned_weights(variant))


def weight_table(variant: str, weights: Iterable[Sequence[float]]) -> WeightTable:
    """Blend each pair of weights by the share of the stock that is left."""
    rules, terms, table = rules_for(variant), list(weights), array("i")
    for redeals in range(rules.redeals + 1):
        pairs = [term[2 * redeals :][:2] for term in terms]
        for stage in range(MOST_CARDS // STAGE, -1, -1):
            left = min((stage * STAGE + (STAGE - 1) / 2) / max(rules.stock_size, 1), 1)
            row = [round(COST_UNIT * (left * full + (1 - left) * gone)) for full, gone in pairs]
            table.extend(array("i", row) * min(STAGE, MOST_CARDS + 1 - stage * STAGE))
    return table


def by_cards_drawn(table: WeightTable, pile_end: int) -> Any:
    """Return the part of the table that has `Weights` for each value of `State.drawn`, and on."""
    skipped = MOST_CARDS - pile_end
    rows = len(table) // len(NAMES) - skipped
    return (Weights * rows).from_buffer(table, skipped * sizeof(Weights))
