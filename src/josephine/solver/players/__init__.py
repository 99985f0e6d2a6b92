"""Lets the model players play on from any position."""
