"""Finding the deals of each level, by playing them with model players."""
