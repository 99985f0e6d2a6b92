"""Hints, and the help that reads the stock."""
