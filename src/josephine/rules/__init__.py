"""Cards, variants, positions, moves and a game's history, on the standard library alone."""
