"""The kernel as a WebAssembly side module, for Pyodide. `wasm_build.py` makes the module."""

import ctypes
import os
from collections.abc import Callable
from typing import Any

from josephine.solver.backends.arena import HEADROOM, Arena
from josephine.solver.backends.interface import ENTRY_POINTS, Kernel, SolverUnavailableError

# For the large arrays of all searches together: enough for the widest beam beside a long proof.
ALLOWANCE_MB = 240
_LARGEST_HEAP = 298_000_000  # the allowance shrinks if the rest of the program leaves less room


class WasmBackend:
    """Loads the module at the first call of `kernel`, which must come after any memory snapshot."""

    def __init__(self, path: str | os.PathLike[str], allowance_mb: int = ALLOWANCE_MB) -> None:
        self._path = os.fspath(path)
        self._arena = Arena(lambda: min(allowance_mb * 1_000_000, _room_in_heap()))
        self._kernel: Kernel | None = None

    def kernel(self) -> Kernel:
        if self._kernel is None:
            try:
                library = ctypes.CDLL(self._path)
                entry_points = {name: _entry_point(library[name]) for name in ENTRY_POINTS}
            except (OSError, AttributeError) as error:
                raise SolverUnavailableError(f"the solver cannot load: {error}") from error
            self._kernel = Kernel(**entry_points, allocate=self._arena.allocate)
        return self._kernel


def _room_in_heap() -> int:
    end_of_heap = ctypes.CDLL(None)["sbrk"]
    end_of_heap.restype = ctypes.c_size_t
    return _LARGEST_HEAP - HEADROOM - int(end_of_heap(0))


def _entry_point(function: Callable[..., int]) -> Callable[..., int]:
    """Wrap an exported function so that it is called as numba would call it.

    It first takes a place for its result and a place for an exception, and then the arguments.
    """
    result, exception = ctypes.c_int64(), ctypes.c_void_p()
    places = ctypes.byref(result), ctypes.byref(exception)

    def call(*arguments: Any) -> int:
        if function(*places, *(part for argument in arguments for part in _parts(argument))) > 0:
            raise RuntimeError("the kernel raised an exception")
        return result.value

    return call


def _parts(argument: Any) -> list[Any]:
    """Return what to pass for an argument: a record's address, or the fields of a numba array."""
    if isinstance(argument, int):
        return [ctypes.c_int64(argument)]
    if not isinstance(argument, ctypes.Array):
        return [ctypes.byref(argument)]
    shape, strides = [], []
    kind: Any = type(argument)
    while issubclass(kind, ctypes.Array):
        shape.append(ctypes.c_int64(kind._length_))
        kind = kind._type_
        strides.append(ctypes.c_int64(ctypes.sizeof(kind)))
    items = ctypes.c_int64(ctypes.sizeof(argument) // ctypes.sizeof(kind))
    owner = parent = None
    return [owner, parent, items, strides[-1], ctypes.byref(argument), *shape, *strides]
