"""A puzzle's grade: how many of the imperfect players solve it at the first try.

They have the styles that grade the deals, and here they also know the goal.
"""

import random
from itertools import pairwise
from operator import mul

from josephine.deals.puzzles.board import CODES, Board, Key, board_of, board_rules
from josephine.deals.puzzles.collection import GRADERS
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import goal_test
from josephine.solver.players.styles import Style, population

_STYLES = population(GRADERS)
_BOARDS_IN_MIND = 12  # for each move that a player looks ahead
_FORESIGHT = 0.8  # the chance of thinking of a move that is not yet on the table
_OBSTACLE = 150  # in a style's hundredths of a card sent home
_PATIENCE = 20  # moves


class _Spot:
    """A board, with what the players read off it."""

    def __init__(self, board: Board, is_solved: bool, counts: tuple[int, ...]) -> None:
        self.board, self.is_solved, self.counts = board, is_solved, counts
        self.onward: list[_Spot] | None = None


class Attempts:
    """The players' tries at one puzzle. They share the boards that any has reached."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._rules, self._is_goal = board_rules(puzzle.position.variant), goal_test(puzzle)
        self._spots: dict[Key, _Spot] = {}
        self._start = self._spot(board_of(puzzle.position))

    def solves(self, style: Style, chance: random.Random) -> bool:
        spot, visited = self._start, {self._start}
        for _ in range(_PATIENCE):
            chosen = self._next(spot, visited, style, chance)
            if chosen is None or chosen.is_solved:
                return chosen is not None
            visited.add(spot := chosen)
        return False

    def _next(
        self, spot: _Spot, visited: set[_Spot], style: Style, chance: random.Random
    ) -> _Spot | None:
        """Return the spot after the first move of the line that seems best, if any."""
        values = (style.home, -style.waste, style.gap, style.build, -style.cover, -_OBSTACLE)
        lines = [(first, first, 1) for first in self._onward(spot) if first not in visited]
        chance.shuffle(lines)
        seen = visited | {end for _, end, _ in lines}
        best, best_value = None, float("-inf")
        for first, end, length in lines:
            if end.is_solved:
                return first
            value = sum(map(mul, values, end.counts)) + chance.uniform(-1, 1) * style.noise
            if value - length * style.move > best_value:
                best, best_value = first, value - length * style.move
            if length < style.look_ahead and len(lines) < style.look_ahead * _BOARDS_IN_MIND:
                for after in self._onward(end):
                    if after not in seen and chance.random() < _FORESIGHT:
                        seen.add(after)
                        lines.append((first, after, length + 1))
        return best

    def _onward(self, spot: _Spot) -> list[_Spot]:
        if spot.onward is None:
            reached = (self._spot(after) for _, after in self._rules.moves(spot.board))
            spot.onward = list(dict.fromkeys(reached))
        return spot.onward

    def _spot(self, board: Board) -> _Spot:
        key = board.key
        if key not in self._spots:
            self._spots[key] = _Spot(board, self._is_goal(board), self._counts(board))
        return self._spots[key]

    def _counts(self, board: Board) -> tuple[int, ...]:
        """Count cards up, cards in the waste, gaps, builds, covers and obstacles to the goal."""
        covers = [self._covers(column) for column in board.columns]
        gaps = board.columns.count(b"")
        builds = sum(map(len, board.columns)) - (len(covers) - gaps) - sum(covers)
        obstacles = min(covers) if self._puzzle.goal == "column" else 0
        if self._puzzle.card:
            code = CODES[self._puzzle.card]
            obstacles = len(board.waste.partition(bytes((code,)))[2]) + sum(
                self._covers(column[column.index(code) :])
                for column in board.columns
                if code in column
            )
        return sum(board.up), len(board.waste), gaps, builds, sum(covers), obstacles

    def _covers(self, cards: bytes) -> int:
        takes = self._rules.takes
        return sum(card not in takes[onto] for onto, card in pairwise(cards))


def grade(puzzle: Puzzle) -> int:
    """Count the players who solve the puzzle. The count is the same every time."""
    attempts = Attempts(puzzle)
    return sum(attempts.solves(style, random.Random(seed)) for seed, style in enumerate(_STYLES))
