"""Saved games and settings, in SQLite."""
