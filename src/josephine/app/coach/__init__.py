"""Help the player: hints, the way back to a winnable position, the win, and the review."""
