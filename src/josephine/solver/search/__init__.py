"""Solving: the schedule of searches, and turning the kernel's moves into real ones."""
