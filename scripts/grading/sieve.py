"""Picks the deals worth playing from a range. It reads unseen cards, and so never grades."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from josephine.solver.support import most_alike
from scripts.grading.decks import Numbers, decks_of, traits_of

FILE = Path(__file__).with_name("sieve.json")
# The players win too few of these games' deals for a fit of their own.
BORROWS = {"forty-thieves-8": "josephine", "sixty-thieves": "josephine-classic"}

_AT_ONCE = 2048  # deals, which then stay in the processor's cache


@cache
def fitted_weights(variant: str) -> list[int]:
    """Return the weights from scripts/fit_sieve.py, or those of the most alike variant with any.

    They are whole numbers, so that they sum alike on every computer.
    """
    fitted = json.loads(FILE.read_text(encoding="utf-8"))
    return list(fitted[most_alike(BORROWS.get(variant, variant), fitted)])


def most_promising(variant: str, deals: range, count: int, weights: ArrayLike) -> Numbers:
    """Return the `count` deals that the weights rate highest, in rising order."""
    numbers = np.arange(deals.start, deals.stop, dtype=np.int64)
    if count >= len(numbers):
        return numbers
    factors = np.asarray(weights, np.float32)
    promise = np.concatenate(
        [
            np.einsum("ij,j", traits_of(variant, decks_of(variant, part)), factors)
            for part in np.split(numbers, range(_AT_ONCE, len(numbers), _AT_ONCE))
        ]
    )
    least = np.partition(promise, -count)[-count]
    return np.compress(promise >= least, numbers)
