"""The results of saved games, as the statistics and the list of games read them."""
