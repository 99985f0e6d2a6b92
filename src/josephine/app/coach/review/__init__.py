"""Review a game by the chances that model players have from each of its positions."""
