"""How kernel functions are compiled, and the processor instructions that Python lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, register_jitable

_F = TypeVar("_F", bound=Callable[..., Any])

# The kernel allocates nothing, so it can do without reference counts on its arrays.
OPTIONS = {"_nrt": False, "error_model": "numpy"}


def jit(function: _F) -> _F:
    """Compiled into whichever entry point calls it. From Python it stays a plain function."""
    return cast(_F, register_jitable(no_cfunc_wrapper=True, **OPTIONS)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing_context: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


_ZERO_IS_ALLOWED = ir.IntType(1)(0)

count_bits = _instruction(lambda builder, word: builder.ctpop(word))
lowest_bit = _instruction(lambda builder, word: builder.cttz(word, _ZERO_IS_ALLOWED))


def _scramble(builder: Any, word: Any) -> Any:
    """In LLVM's own arithmetic, which wraps. numba's signed arithmetic is not allowed to."""
    for factor in (0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93):
        word = builder.mul(word, word.type(factor))
        word = builder.xor(word, builder.lshr(word, word.type(32)))
    return word


scramble = _instruction(_scramble)
