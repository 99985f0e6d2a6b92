"""The rules. Standard library only, so that they can run anywhere Python does."""
