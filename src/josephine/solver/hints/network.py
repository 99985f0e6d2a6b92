"""The adviser's network for each variant. scripts/train_adviser.py writes the files."""

import json
from array import array
from ctypes import c_int16
from functools import cache
from itertools import chain

from josephine.solver.kernel.advice import HIDDEN, Network
from josephine.solver.kernel.features import FEATURES
from josephine.solver.support import network_file


def trained_network(variant: str) -> Network:
    """Return a fresh copy of the network, since each caller writes in its scratch space."""
    return Network.from_buffer_copy(_stored_network(variant))


@cache
def _stored_network(variant: str) -> Network:
    parts = json.loads(network_file(variant).read_text(encoding="utf-8"))
    return Network(
        weights=(c_int16 * FEATURES * HIDDEN).from_buffer(array("h", chain(*parts["weights"]))),
        biases=tuple(parts["biases"]),
        outputs=tuple(parts["outputs"]),
        offset=parts["offset"],
    )
