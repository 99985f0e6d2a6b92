"""All that a player can do, behind `App`."""
