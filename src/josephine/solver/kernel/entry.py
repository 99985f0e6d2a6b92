"""The ways into the kernel. Importing this module loads them from the cache, or compiles them."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba import from_dtype, njit, types

from josephine.solver.kernel import beam, fair, proof, rules
from josephine.solver.kernel.evaluation import Weights
from josephine.solver.kernel.jit import OPTIONS
from josephine.solver.kernel.records import Count, Game, Progress, Seen, State, Step, dtype_of

_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))


def _compiled(function: Callable[..., Any], *signature: Any) -> Callable[..., Any]:
    # numba keys its cache on this file alone, but also on what a closure captures.
    digest = hashlib.sha256(_SOURCES).hexdigest()

    def entry(*arguments: Any) -> Any:
        digest  # noqa: B018
        return function(*arguments)

    entry.__qualname__ = function.__name__
    options = {"nogil": True, "no_cfunc_wrapper": True, **OPTIONS}
    try:
        dispatcher = njit(cache=True, **options)(entry)
    except RuntimeError:  # nowhere to keep a cache
        dispatcher = njit(**options)(entry)
    dispatcher.compile((types.Tuple(signature),))
    dispatcher.disable_compile()
    return dispatcher  # type: ignore[no-any-return]


_game, _state, _progress, _step, _seen, _count, _weights = (
    from_dtype(dtype_of(record)) for record in (Game, State, Progress, Step, Seen, Count, Weights)
)
_network, _leaf = (from_dtype(dtype_of(record)) for record in (fair.Network, fair.Leaf))
_long, _longs = types.int64, types.int64[::1]

search_beam = _compiled(
    beam.search,
    *(_game, _weights[::1], _progress, _state[:, ::1], _long[:, ::1], _step[::1], _longs),
    *(_count[::1], _long, _long),
)
prove = _compiled(
    proof.prove, _game, _progress, _state[::1], _step[::1], _seen[::1], _count[::1], _long, _long
)
copy_seen = _compiled(proof.copy_seen, _seen[::1], _seen[::1])
choose = _compiled(fair.choose, _game, _network, _long, _state[::1], _leaf[::1])
spell_out = _compiled(rules.spell_out, _game, _state, _long)
