"""The exhaustive search for a puzzle's goal: breadth first, so its answer is a shortest one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from josephine.deals.puzzles.board import CODES, Board, BoardRules, board_of, board_rules
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.work import Work

# Past this many boards a search gives up, and nothing is said of the position.
MOST_BOARDS = 3000
_MOVES_A_SLICE = 100

Moves: TypeAlias = tuple[Move, ...]
IsGoal: TypeAlias = Callable[[Board], bool]
IsAllowed: TypeAlias = Callable[[Board, Move], bool]


@dataclass(frozen=True, slots=True)
class Explored:
    line: Moves | None  # a shortest way to the goal
    boards: list[Board]  # those that were reached
    gave_up: bool = False

    @property
    def is_impossible(self) -> bool:
        return self.line is None and not self.gave_up


def goal_test(puzzle: Puzzle) -> IsGoal:
    """Return the test of the goal. A game counts as won once it would finish itself."""
    if puzzle.card:
        code = CODES[puzzle.card]
        copies = board_of(puzzle.position).up[code]
        return lambda board: board.up[code] > copies
    if puzzle.goal == "win":
        return board_rules(puzzle.position.variant).goes_all_up
    return lambda board: not all(board.columns)


def searching(
    puzzle: Puzzle,
    position: Position | None = None,
    limit: int = MOST_BOARDS,
    is_allowed: IsAllowed | None = None,
) -> Work[Explored]:
    """Try every way to the goal from a position of the puzzle, by default its first."""
    rules = board_rules(puzzle.position.variant)
    columns, waste, up = board_of(position or puzzle.position)
    start = rules.settled(list(columns), waste, up)
    return searching_from(start, rules, goal_test(puzzle), limit, is_allowed)


def searching_from(
    start: Board,
    rules: BoardRules,
    is_goal: IsGoal,
    limit: int,
    is_allowed: IsAllowed | None = None,
) -> Work[Explored]:
    """Try every way to the goal from a board that has no safe move left."""
    if is_goal(start):
        return Explored((), [start])
    boards, seen, tried = [start], {start.key}, 0
    lines: list[Moves] = [()]
    # Both lists grow as they are walked.
    for board, line in zip(boards, lines, strict=True):
        for move, after in rules.moves(board):
            tried += 1
            if tried % _MOVES_A_SLICE == 0:
                yield len(boards) / limit
            key = after.key
            if key in seen or (is_allowed and not is_allowed(board, move)):
                continue
            if is_goal(after):
                return Explored((*line, move), boards)
            if len(boards) >= limit:
                return Explored(None, boards, gave_up=True)
            seen.add(key)
            boards.append(after)
            lines.append((*line, move))
    return Explored(None, boards)
