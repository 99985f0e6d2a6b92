"""The deals that ship with the game: those of each level, and the dailies."""
