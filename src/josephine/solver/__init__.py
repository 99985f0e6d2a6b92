"""Decides whether a position can be won, and gives hints."""
