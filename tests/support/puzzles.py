"""Puzzles for tests, and a slow, plain search with which to check the quick one."""

from typing import Any

from josephine import Game, Move
from josephine.deals.puzzles.collection import COUNT, numbered_puzzle
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.rules.moves import DRAW
from josephine.rules.position import Position
from tests.support.client import Client


def first_with_goal(goal: str) -> int:
    return next(n for n in range(1, COUNT + 1) if numbered_puzzle(n).goal == goal)


def after(position: Position, move: object) -> Position:
    game = Game(position)
    game.play(str(move))
    return game.position


def plainly_reached(puzzle: Puzzle, start: Position, most: int) -> dict[Position, int] | None:
    """Search breadth first until the puzzle is solved, and map each position met to its distance.

    Returns None if that takes more than `most` positions.
    """
    distances, pending, seen = {start: 0}, [start], set()
    for position in pending:
        for move in position.legal_moves():
            if move == DRAW:
                continue
            reached = after(position, move)
            key = reached.waste, *sorted(reached.columns)
            if key not in seen:
                seen.add(key)
                distances.setdefault(reached, distances[position] + 1)
                pending.append(reached)
                if puzzle.is_solved_at(reached):
                    return distances
        if len(pending) > most:
            return None
    return distances


def play(client: Client, game: Any, *moves: Move) -> Any:
    for move in moves:
        game = client.turn(game, "play", source=move.source, count=move.count, target=move.target)
    return game


def solve(client: Client, number: int, shown: bool = False) -> Any:
    game = client.get("puzzle", id=str(number))
    client.turn(game, "judge", help="move" if shown else None)
    return play(client, game, *numbered_puzzle(number).solution)


def progress(client: Client, date: str = "2027-01-31") -> Any:
    return client.get("puzzles", date=date)
