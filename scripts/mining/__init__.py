"""Mining puzzles: finding them in played-out games, proving, grading and choosing them."""
