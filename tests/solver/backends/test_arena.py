import ctypes
import random
from itertools import pairwise

import pytest

from josephine.solver.backends.arena import Arena

MB = 1_000_000


def test_blocks_never_overlap_and_all_their_room_comes_back():
    arena, chance, blocks, refused = Arena(lambda: 64 * MB), random.Random(1), [], 0
    for _ in range(500):
        if blocks and chance.random() < 0.4:
            del blocks[chance.randrange(len(blocks))]
        try:
            blocks.append(arena.allocate(chance.randrange(3 * MB, 20 * MB), chance.random() < 0.5))
        except MemoryError:
            refused += 1
        spans = sorted((at := ctypes.addressof(block), at + len(block)) for block in blocks)
        assert all(end <= start for (_, end), (start, _) in pairwise(spans))
        assert not spans or spans[-1][1] - spans[0][0] <= 64 * MB
    assert 0 < refused < 400
    blocks.clear()
    assert len(arena.allocate(64 * MB, False)) == 64 * MB


def test_a_lasting_block_does_not_split_the_room_of_the_others():
    arena = Arena(lambda: 40 * MB)
    blocks = [arena.allocate(16 * MB, False), arena.allocate(4 * MB, True)]
    blocks[0] = None
    blocks[0] = arena.allocate(36 * MB, False)
    with pytest.raises(MemoryError):
        arena.allocate(3 * MB, False)
