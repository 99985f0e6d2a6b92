"""Opening and playing games, and what the player may see of them."""
