"""The compiled searches. Python calls them through a `Kernel`, which `backends/` provides.

Nothing here imports numba, so Python may also use the records, the constants and the small helpers.

Every integer here is signed: numba turns a mix of uint64 and signed integers into floats. A narrow
field is read as `field + 0`, which widens it to 64 bits, so that each function is compiled once.
"""
