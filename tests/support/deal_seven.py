"""A win of `josephine` deal 7: the player's own moves, with automatic moves on."""

_MOVES = """
3-f 5-2 s s s s s s w-6 s s s s s s s w-3 s s w-5 s w-7 s w-3 6-3x2 1-6 w-1 s s s s s s s s s s s
s w-5 2-5x2 2-5 2-4 4-f 7-f 7-f 7-6 7-2 6-f 6-f 5-f 5-f 5-f 5-f 5-f 5-f 5-f 2-5 1-2x2 1-8 1-2 2-f
8-f 8-f 8-1 5-8x2 2-f 2-f 6-2x2 6-f 8-5x3 2-8x2 s s w-2 s w-f s s w-6 s s w-8 s s w-7 2-7 s s s
w-8 w-2 s s s w-f s s s w-1 5-1x3 4-5 4-2 2-4x2 4-2x3 4-1 2-f 2-f 2-f 1-f 1-f 1-f 1-f 1-f 1-f s s
w-1 8-1x5 w-2 w-4 s s w-f s s w-8 4-8 s w-f s w-f w-f s w-4 s s s s s w-f 3-f 3-f 7-3x2 3-1x2 3-f
3-f 6-3 s s s s w-1 s s w-3 1-3x3 w-1 s s w-4 1-4 s w-f s w-1 8-1x2 w-5 1-5x3 w-1 w-3 s w-5 w-6
w-7 w-4 w-8 w-f 4-f 8-4 w-8 1-8 w-1 4-1x3 w-f 2-f 1-2 1-f 1-f 1-f 3-1x7 3-4 w-3 w-7 1-7x7 w-1
7-1x8 w-3 2-3 w-2 w-7 w-7 3-7x3 w-3 w-7 3-7 w-7
"""

WIN = _MOVES.split()
