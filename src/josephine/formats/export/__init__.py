"""The export file, which holds all games and settings. docs/formats.md describes it."""
