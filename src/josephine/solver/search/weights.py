"""The evaluation's weights for each variant. scripts/tune_weights.py writes the file."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from josephine.rules.cards import DECK
from josephine.rules.variants import VARIANTS
from josephine.solver.kernel.evaluation import Weights
from josephine.solver.kernel.records import dtype_of

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS = dtype_of(Weights)
NAMES = list(Weights.__annotations__)


@cache
def tuned_weights(variant: str) -> NDArray[np.float64]:
    """A row for each of NAMES: its weight with the stock full, and with the stock gone."""
    named = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[variant]
    return np.array([named[name] for name in NAMES], np.float64)


def by_draw(weights: NDArray[np.float64], variant: str, pile_end: int) -> NDArray[np.void]:
    """`Weights` for each value of `State.drawn`."""
    rules = VARIANTS[variant]
    full_stock = rules.decks * len(DECK) - rules.columns * rules.depth
    left = np.minimum(np.arange(pile_end, -1, -1) / full_stock, 1)
    blended = np.outer(left, weights[:, 0]) + np.outer(1 - left, weights[:, 1])
    records: NDArray[np.void] = blended.astype(np.float32).view(WEIGHTS)
    return records[:, 0]
