"""Measures how often model solvers of different strength solve the puzzles that they are offered.

    .venv/bin/python -m benchmarks.rating

Each tries 200 puzzles in a row. The first 20 let the rating settle, and are not counted.
"""

import random
from statistics import mean

from josephine.app.puzzles.rating import next_puzzle, rating_after
from josephine.deals.puzzles.collection import numbered_puzzle
from josephine.solver.players.styles import ORDINARY, STYLES, Style
from josephine.store.puzzles import PuzzleOutcome
from scripts.mining.grading import Attempts

# From one move of foresight upwards. The last looks further than any player who graded a puzzle.
SOLVERS = {name: STYLES[name] for name in ("hasty", "tidy", "careless", "planner")}
SOLVERS |= {"ordinary": ORDINARY, "deep": Style(7, noise=10)}
TRIES, SETTLING, RUNS = 200, 20, 3


def course_of(style: Style, tries: int, seed: int) -> tuple[float, float]:
    """Play the offered puzzles. Return the share solved after settling, and the last rating."""
    chance, progress = random.Random(seed), dict[int, PuzzleOutcome]()
    for _ in range(tries):
        number = next_puzzle(progress)
        is_solved = Attempts(numbered_puzzle(number)).solves(style, chance)
        progress[number] = PuzzleOutcome("solved" if is_solved else None, not is_solved)
    counted = list(progress.values())[SETTLING:]
    return mean(not each.missed for each in counted), rating_after(progress)


def main() -> None:
    for name, style in SOLVERS.items():
        shares, ratings = zip(*(course_of(style, TRIES, seed) for seed in range(RUNS)), strict=True)
        print(f"{name}: solves {mean(shares):.0%}, rated {mean(ratings):.0f}", flush=True)


if __name__ == "__main__":
    main()
