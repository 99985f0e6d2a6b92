"""The adviser's network for each variant. scripts/train_adviser.py writes the files."""

import json
from array import array
from ctypes import c_int16
from functools import cache
from itertools import chain
from pathlib import Path

from josephine.solver.kernel.advice import HIDDEN, Network
from josephine.solver.kernel.features import FEATURES
from josephine.solver.support import most_alike

NETWORKS = Path(__file__).with_name("networks")


def trained_network(variant: str) -> Network:
    """Return a fresh copy of the network, since each caller writes in its scratch space."""
    return Network.from_buffer_copy(_stored_network(variant))


@cache
def _stored_network(variant: str) -> Network:
    """Read the variant's network or, if none was trained for it, that of the most alike."""
    files = {path.stem: path for path in sorted(NETWORKS.glob("*.json"))}
    parts = json.loads(files[most_alike(variant, files)].read_text(encoding="utf-8"))
    return Network(
        weights=(c_int16 * FEATURES * HIDDEN).from_buffer(array("h", chain(*parts["weights"]))),
        biases=tuple(parts["biases"]),
        outputs=tuple(parts["outputs"]),
        offset=parts["offset"],
    )
