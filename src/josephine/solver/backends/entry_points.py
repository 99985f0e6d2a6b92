"""The kernel's entry points as numba compiles them. Importing this compiles or loads them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numba import types

from josephine.solver.backends.compiler import as_numpy, compiled, numba_type
from josephine.solver.backends.digest import KERNEL_FOLDER, digest_of
from josephine.solver.backends.interface import Kernel
from josephine.solver.kernel import advice, beam, proof
from josephine.solver.kernel.board import moves
from josephine.solver.kernel.evaluation import Weights
from josephine.solver.kernel.players import rounds
from josephine.solver.kernel.players.records import Entry, Mind, Player, Round, Rules, Start
from josephine.solver.kernel.queues import Queue, Ticket
from josephine.solver.kernel.records import (
    Checkpoint,
    Context,
    Count,
    Seen,
    State,
    TrailEntry,
    WastePart,
)

_CACHE_LINE = 64

_compiled = partial(compiled, digest_of(KERNEL_FOLDER))

_context, _state, _checkpoint, _network, _choice = map(
    numba_type, (Context, State, Checkpoint, advice.Network, advice.Choice)
)
_states, _trail, _seen, _counts, _parts, _weights, _leaves = (
    numba_type(record)[::1]
    for record in (State, TrailEntry, Seen, Count, WastePart, Weights, advice.Leaf)
)
_long = types.int64

COMPILED = {
    "search_beam": _compiled(
        beam.search,
        *(_context, _weights, _checkpoint, _state[:, ::1], numba_type(Ticket)[:, ::1]),
        *(numba_type(Queue)[::1], _trail, _long[::1], types.int16[::1], _parts, _counts),
        *(_long, _long),
    ),
    "prove": _compiled(
        proof.prove, _context, _checkpoint, _states, _trail, _seen, _counts, _parts, _long, _long
    ),
    "copy_seen": _compiled(proof.copy_seen, _seen, _seen),
    "choose": _compiled(advice.choose, _context, _network, _choice, _long, _states, _leaves),
    "spell_out": _compiled(moves.spell_out, _context, _state, _long),
    "play_on": _compiled(
        rounds.play_on,
        *(numba_type(Rules), numba_type(Player)[::1], numba_type(Start), numba_type(Entry)[::1]),
        *(numba_type(Round), numba_type(Mind), _long[::1], _long),
    ),
}


def _taking_ctypes(entry_point: Callable[..., int]) -> Callable[..., int]:
    return lambda *arguments: entry_point(*map(as_numpy, arguments))


def _allocate(size: int, is_lasting: bool) -> Any:
    """Return a buffer that begins at a cache line, so that no small record lies across two."""
    space = np.empty(size + _CACHE_LINE, np.uint8)
    return space[-space.ctypes.data % _CACHE_LINE :][:size]


KERNEL = Kernel(
    **{name: _taking_ctypes(entry_point) for name, entry_point in COMPILED.items()},
    allocate=_allocate,
)
