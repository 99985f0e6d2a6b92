"""The compiled searches and players. Python calls them through a `Kernel` from `backends/`.

docs/solver.md says how they work. The glossary in docs/contributing.md defines the words used here:
parent, twin, gap, home, buried, head, pinned and loose.

Nothing here imports numba, so Python may also use the records, the constants and the small helpers.
Every integer is signed, because numba turns a mix of uint64 and signed integers into floats. A
narrow field is read as `field + 0`, which widens it to 64 bits, so that each function is compiled
for one type only.
"""
