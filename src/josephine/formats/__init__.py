"""Positions, games and saves as text: layouts, links and the export file."""
