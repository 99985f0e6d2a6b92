"""Puzzles: their goals, the exhaustive search that decides them, and the numbered list."""
