"""Playing puzzles: the one on the table, its verdict, and those from the player's own games."""
