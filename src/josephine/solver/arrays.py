"""Arrays for the kernel, cleared and copied a slice at a time."""

import ctypes
from typing import Any

from josephine.solver.backends.interface import Kernel
from josephine.work import Work

_BYTES_A_SLICE = 1 << 21


def new_array(kernel: Kernel, kind: Any, *shape: int, is_lasting: bool = False) -> Any:
    """Return an uncleared ctypes array. Raises MemoryError past the back end's allowance."""
    for length in reversed(shape):
        kind = kind * length
    return kind.from_buffer(kernel.allocate(ctypes.sizeof(kind), is_lasting))


def clearing(array: Any) -> Work[None]:
    for start in range(0, size := ctypes.sizeof(array), _BYTES_A_SLICE):
        ctypes.memset(ctypes.byref(array, start), 0, min(size - start, _BYTES_A_SLICE))
        yield start / size


def copying(source: Any, target: Any) -> Work[None]:
    for start in range(0, size := ctypes.sizeof(source), _BYTES_A_SLICE):
        count = min(size - start, _BYTES_A_SLICE)
        ctypes.memmove(ctypes.byref(target, start), ctypes.byref(source, start), count)
        yield start / size
