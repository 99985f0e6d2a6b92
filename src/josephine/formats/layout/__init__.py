"""Reading a position as people type it, and as other programs write it."""
