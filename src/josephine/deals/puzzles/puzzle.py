"""A puzzle: a position, and a goal to reach without a draw. Safe cards go up by themselves."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from josephine.rules.cards import Card, rank_of, suit_of
from josephine.rules.game import Game
from josephine.rules.moves import Move
from josephine.rules.position import Position

# "win": the stock is gone, and every card must go up.
# "column": no column is empty, and any one must become so.
# "card": a buried card must go up. Its twin is in the stock or already up, so only one is in sight.
Goal: TypeAlias = Literal["win", "column", "card"]

FEWEST_MOVES = 3


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    goal: Goal
    card: Card | None = None  # of the goal "card"
    solution: tuple[Move, ...] = ()  # a shortest one, without the automatic moves

    def is_solved_at(self, position: Position) -> bool:
        """Tell whether a position that was reached from the puzzle's own meets the goal."""
        if self.card:
            return _copies_up(position, self.card) > _copies_up(self.position, self.card)
        return position.is_won if self.goal == "win" else not all(position.columns)

    def solved_game(self) -> Game:
        """Play the solution out, each move in a step with the automatic moves after it."""
        game = Game(self.position)
        for move in self.solution:
            game.play(move)
        return game

    def every_move(self) -> list[Move]:
        """List the solution with its automatic moves, up to the one that meets the goal."""
        moves, position = [], self.position
        for step in self.solved_game().steps:
            for move in step:
                if not self.is_solved_at(position):
                    moves.append(move)
                    position = position.play(move)
        return moves


def _copies_up(position: Position, card: Card) -> int:
    return sum(height >= rank_of(card) for height in position.heights(suit_of(card)))
