"""A fixed allowance of memory for large arrays, where the heap can grow but never shrink.

Under `malloc`, tables that keep doubling would leave holes as large as themselves. Here the arrays
that come and go are placed from the bottom up, and the lasting ones from the top down.
"""

import ctypes
import weakref
from collections.abc import Callable
from typing import Any

_LARGEST_SMALL = 1 << 21  # bytes: up to this, the ordinary heap serves
# Claimed with the arena and given back, so that the heap need not grow by its next fifth at once.
HEADROOM = 24_000_000
_ALIGNMENT = 16


class Arena:
    """Hands out large buffers from one block of `room()` bytes, which it claims at first need."""

    def __init__(self, room: Callable[[], int]) -> None:
        self._room = room
        self._size = 0
        self._address = 0
        self._taken: dict[int, int] = {}  # the end of each block, by its start

    def allocate(self, size: int, is_lasting: bool) -> Any:
        """Return a buffer that is freed when it is dropped. Raises MemoryError without room."""
        if size <= _LARGEST_SMALL:
            return bytearray(size)
        size += -size % _ALIGNMENT
        if not self._address:
            self._size = self._room() // _ALIGNMENT * _ALIGNMENT
        holes = [(start, end) for start, end in self._holes() if end - start >= size]
        if not holes:
            raise MemoryError(f"no room for {size:,} more bytes")
        self._address = self._address or _claim(self._size)
        start = holes[-1][1] - size if is_lasting else holes[0][0]
        block = (ctypes.c_char * size).from_address(self._address + start)
        self._taken[start] = start + size
        weakref.finalize(block, self._taken.pop, start)
        return block

    def _holes(self) -> list[tuple[int, int]]:
        taken = sorted(self._taken.items())
        starts = [0, *(end for _, end in taken)]
        ends = [*(start for start, _ in taken), self._size]
        return list(zip(starts, ends, strict=True))


def _claim(size: int) -> int:
    """Claim that many bytes and return their address. They take no real memory until written."""
    resize = ctypes.pythonapi["PyMem_RawRealloc"]
    resize.argtypes, resize.restype = [ctypes.c_void_p, ctypes.c_size_t], ctypes.c_void_p
    address = resize(None, size + HEADROOM)
    if not address:
        raise MemoryError(f"cannot claim {size:,} bytes")
    return int(resize(address, size) or address)
