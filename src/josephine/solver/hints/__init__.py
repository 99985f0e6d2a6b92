"""The adviser, which reads no unseen card, and its networks."""
