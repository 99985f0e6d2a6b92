"""The searches, compiled by numba. `entry` is the only way in from Python.

Every integer here is signed: numba turns a mix of uint64 and signed integers into floats. A narrow
field is read as `field + 0`, which widens it to 64 bits, so that each function is compiled once.
"""
