"""Marks functions for compiling, and defines the processor instructions that Python lacks.

`backends/compiler.py` replaces each of these instructions by LLVM's own.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_F = TypeVar("_F", bound=Callable[..., Any])

SCRAMBLE_FACTORS = 0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93
MARKED: list[Callable[..., Any]] = []  # those that the compiler has not yet been told of


def jit(function: _F) -> _F:
    """Mark the function to be compiled into any entry point that calls it. Returns it unchanged."""
    MARKED.append(function)
    return function


def count_bits(word: int) -> int:
    return (word % 2**64).bit_count()


def lowest_bit(word: int) -> int:
    """The index of the lowest bit that is set, or 64."""
    return count_bits(~word & word - 1)


def bit_length(word: int) -> int:
    return (word % 2**64).bit_length()


def as_int32(word: int) -> int:
    """The low 32 bits, signed. Sums of these are vectorised twice as wide."""
    return (word + 2**31) % 2**32 - 2**31


def scramble(word: int) -> int:
    """A 64-bit hash of the word."""
    for factor in SCRAMBLE_FACTORS:
        word = word * factor % 2**64
        word ^= word >> 32
    return (word + 2**63) % 2**64 - 2**63


def prefetch(array: object, index: int) -> None:
    """Have the processor start to fetch that element, which is wanted soon."""
