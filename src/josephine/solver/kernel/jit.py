"""Marks functions for compiling, and defines the processor instructions that Python lacks.

`backends/compiler.py` replaces each of these instructions by LLVM's own.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_F = TypeVar("_F", bound=Callable[..., Any])

SCRAMBLE_FACTORS = 0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93
# The functions that the compiler has not yet been told of, and whether each must be inlined.
MARKED: list[tuple[Callable[..., Any], bool]] = []


def jit(function: _F) -> _F:
    """Mark the function to be compiled into any entry point that calls it. Returns it unchanged."""
    MARKED.append((function, False))
    return function


def inlined(function: _F) -> _F:
    """Mark the function as `jit` does, and have it copied into each caller, however long it is."""
    MARKED.append((function, True))
    return function


def count_bits(word: int) -> int:
    return (word % 2**64).bit_count()


def lowest_bit(word: int) -> int:
    """Return the index of the lowest bit that is set, or 64 if none is."""
    return count_bits(~word & word - 1)


def bit_length(word: int) -> int:
    return (word % 2**64).bit_length()


def scramble(word: int) -> int:
    """Return a 64-bit hash of the word."""
    for factor in SCRAMBLE_FACTORS:
        word = word * factor % 2**64
        word ^= word >> 32
    return (word + 2**63) % 2**64 - 2**63


def prefetch(array: object, index: int) -> None:
    """Have the processor start to fetch that element, because it will be wanted soon."""
