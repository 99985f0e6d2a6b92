"""Finds the deals of each level, by having the model players play them."""
