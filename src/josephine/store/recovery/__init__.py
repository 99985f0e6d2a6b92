"""Finding damage in the saves, and opening them in spite of it."""
