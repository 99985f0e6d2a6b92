"""The adviser's network for each variant. scripts/train_adviser.py writes the files."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from josephine.solver.kernel.fair import Network
from josephine.solver.kernel.records import dtype_of
from josephine.solver.search.codec import Records

FOLDER = Path(__file__).with_name("networks")
NETWORK = dtype_of(Network)
PARTS = ("weights", "biases", "outputs", "offset")


@cache
def trained_network(variant: str) -> Records:
    """One `Network`. Copy it before use: it holds scratch space."""
    parts = json.loads((FOLDER / f"{variant}.json").read_text(encoding="utf-8"))
    networks = np.zeros(1, NETWORK)
    for name in PARTS:
        networks[name] = parts[name]
    return networks
