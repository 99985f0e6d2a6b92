"""Compiles kernel functions with numba, and shows their ctypes records to numpy."""

import ctypes
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, njit, types
from numba.extending import lower_builtin, register_jitable, type_callable

from josephine.solver.backends.linked_only import LinkedOnly
from josephine.solver.kernel import jit

# The kernel allocates nothing, so it can do without reference counts on its arrays.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(digest: str, function: Callable[..., Any], *signature: Any) -> Any:
    """Compile an entry point, or load it from the cache if the sources' digest is unchanged."""
    register_marked()

    def entry(*arguments: Any) -> Any:
        # numba keys its cache on this file alone, but also on what a closure captures.
        digest  # noqa: B018
        return function(*arguments)

    entry.__qualname__ = function.__name__
    try:
        dispatcher = njit(cache=True, nogil=True, **_OPTIONS)(entry)
    except RuntimeError:  # nowhere to keep a cache
        dispatcher = njit(nogil=True, **_OPTIONS)(entry)
    dispatcher.compile((types.Tuple(signature),))
    dispatcher.disable_compile()
    return dispatcher


def register_marked() -> None:
    """Let compiled code call every marked function that has been imported."""
    while jit.MARKED:
        function, is_inlined = jit.MARKED.pop()
        register_jitable(pipeline_class=LinkedOnly, forceinline=is_inlined, **_OPTIONS)(function)


def numba_type(record: type) -> Any:
    return from_dtype(dtype_of(record))


@cache
def dtype_of(kind: Any) -> Any:
    """Return the numpy type with the same layout as a ctypes record or number."""
    if not issubclass(kind, ctypes.Structure):
        return np.dtype(kind)
    # numpy's own conversion nests the dimensions of a field, which numba cannot index.
    fields = [(field[0], *_elements_and_shape(field[1])) for field in kind._fields_]
    dtype = np.dtype(fields, align=True)
    assert dtype.itemsize == ctypes.sizeof(kind)
    return dtype


def as_numpy(argument: Any) -> Any:
    """Return a numpy view of a ctypes record or array. An integer stays as it is."""
    if isinstance(argument, int):
        return argument
    kind: Any = type(argument)
    dtype, shape = _elements_and_shape(kind)
    view = np.ndarray(shape or 1, dtype, argument)
    return view if shape else view[0]


@lru_cache(maxsize=256)
def _elements_and_shape(kind: Any) -> tuple[np.dtype[Any], tuple[int, ...]]:
    shape = []
    while issubclass(kind, ctypes.Array):
        shape.append(kind._length_)
        kind = kind._type_
    return dtype_of(kind), tuple(shape)


def _define(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Compile calls of the function as the LLVM instructions that `emit` builds."""
    type_callable(function)(lambda _: lambda word: types.int64(types.int64))
    lower_builtin(function, types.int64)(lambda _, builder, __, args: emit(builder, args[0]))


def _scramble(builder: Any, word: Any) -> Any:
    # LLVM's own arithmetic wraps. numba's signed arithmetic is not allowed to.
    for factor in jit.SCRAMBLE_FACTORS:
        word = builder.mul(word, word.type(factor))
        word = builder.xor(word, builder.lshr(word, word.type(32)))
    return word


def _bit_length(builder: Any, word: Any) -> Any:
    return builder.sub(word.type(64), builder.ctlz(word, _ZERO_IS_ALLOWED))


def _prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    address, flag = builder.gep(array.data, [arguments[1]]), ir.IntType(32)
    # The oldest LLVM allowed needs a typed pointer, and newer ones accept it.
    kind = ir.FunctionType(ir.VoidType(), [ir.IntType(8).as_pointer(), flag, flag, flag])
    instruction = builder.module.declare_intrinsic("llvm.prefetch.p0i8", fnty=kind)
    # To read, keeping it in every cache, and as data.
    builder.call(instruction, [builder.bitcast(address, kind.args[0]), flag(0), flag(3), flag(1)])
    return context.get_dummy_value()


_ZERO_IS_ALLOWED = ir.IntType(1)(0)

_define(jit.count_bits, lambda builder, word: builder.ctpop(word))
_define(jit.lowest_bit, lambda builder, word: builder.cttz(word, _ZERO_IS_ALLOWED))
_define(jit.bit_length, _bit_length)
_define(jit.scramble, _scramble)
type_callable(jit.prefetch)(lambda _: lambda array, index: types.none(array, types.int64))
lower_builtin(jit.prefetch, types.Array, types.int64)(_prefetch)
