"""Decides whether a position can be won, gives hints, and has model players play on."""
