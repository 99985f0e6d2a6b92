import random

import pytest
from numba import njit

from josephine.solver.backends import compiler  # noqa: F401
from josephine.solver.kernel.jit import bit_length, count_bits, lowest_bit, scramble


@pytest.mark.parametrize("instruction", [bit_length, count_bits, lowest_bit, scramble])
def test_an_instruction_compiles_to_what_python_computes(instruction):
    chance, compiled = random.Random(1), njit(lambda word: instruction(word))
    words = [0, 1, -1, 2**31, -(2**63), *(chance.getrandbits(64) - 2**63 for _ in range(50))]
    assert list(map(compiled, words)) == list(map(instruction, words))
