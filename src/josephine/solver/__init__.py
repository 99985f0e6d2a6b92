"""Decides whether a position can be won. Only `kernel` and what imports it load numba."""
