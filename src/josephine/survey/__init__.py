"""Solves many deals at once, with workers and a journal."""
