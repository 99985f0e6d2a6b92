"""Puzzles in the games that the model players play on a deal."""

import random
from collections.abc import Callable, Iterator
from itertools import pairwise

from josephine.deals.puzzles.board import Board, Key, board_of, board_rules
from josephine.deals.puzzles.puzzle import Goal, Puzzle
from josephine.deals.puzzles.search import searching_from
from josephine.rules.automatic import safe_move
from josephine.rules.deal import deal
from josephine.rules.game import Game
from josephine.rules.moves import DRAW, FOUNDATION, WASTE, Move
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.solver.players.styles import population
from josephine.work import finish
from scripts.mining.greedy import greedy_move, greedy_wins, urge_of
from scripts.mining.proving import proved, real_moves

_PLAYERS = population(48)
_GAMES = {"card": 1, "column": 12, "win": 48}  # of one deal, at most
_BEST_LENGTH = {"card": 5, "column": 5, "win": 7}

# So that every card can be read on a small phone.
_LONGEST_WASTE, _LONGEST_COLUMN = 28, 12
_SHORTEST_ENDING_WASTE, _LONGEST_ENDING_WASTE = 6, 18
_MOST_GAPS = 2
_DEEPEST_IN_WASTE = 5  # of a named card
_CARELESS_ENDINGS = 6  # of one game

_RULES = board_rules(DEFAULT_VARIANT)


def puzzle_in_deal(number: int, goal: Goal, visit: int = 0) -> Puzzle | None:
    """Play the deal until a game gives puzzles, and return the one of the most fitting length.

    Each visit has its own games, which are the same every time.
    """
    found = next(filter(None, puzzles_by_game(number, goal, visit)), [])
    return min(
        found, key=lambda p: abs(real_moves(p, p.solution) - _BEST_LENGTH[goal]), default=None
    )


def puzzles_by_game(
    number: int, goal: Goal, visit: int, is_worth_proving: Callable[[Puzzle], bool] | None = None
) -> Iterator[list[Puzzle]]:
    """Yield the puzzles of each game that the model players play on a visit to the deal."""
    from scripts.grading.decks import deck_of, moves_of

    seed = number + visit
    start, chance = deal(number), random.Random(seed)
    deck = deck_of(start)
    for style in chance.sample(_PLAYERS, _GAMES[goal]):
        moves = moves_of(DEFAULT_VARIANT, style, deck, seed)
        tries = (
            _endings(start, moves, chance) if goal == "win" else _combinations(start, moves, goal)
        )
        yield [puzzle for puzzle in map(proved, filter(is_worth_proving, tries)) if puzzle]


def _combinations(position: Position, moves: list[Move], goal: Goal) -> Iterator[Puzzle]:
    for move, following in pairwise(moves):
        position = position.play(move)
        # Where the player draws there is seldom a move to be tempted by.
        if following == DRAW or not position.stock:
            continue
        # A model player makes a safe move at once.
        if not _fits_a_phone(position) or (following.target == FOUNDATION and safe_move(position)):
            continue
        gaps = position.columns.count(())
        if goal == "column" and not gaps:
            yield Puzzle(position, goal)
        elif goal == "card" and gaps <= 1:
            in_sight = [card for pile in (position.waste, *position.columns) for card in pile]
            for pile in (position.waste[-_DEEPEST_IN_WASTE:], *position.columns):
                for card in pile[:-2]:
                    if position.fits_foundation(card) and in_sight.count(card) == 1:
                        yield Puzzle(position, goal, card)


def _endings(position: Position, moves: list[Move], chance: random.Random) -> Iterator[Puzzle]:
    """Play the game out carelessly from its last draw, and yield the close endings that come."""
    played_from_waste = sum(move.source == WASTE for move in moves)
    if len(position.stock) - played_from_waste > _LONGEST_ENDING_WASTE:
        return
    until_last_draw = moves[: len(moves) - moves[::-1].index(DRAW)]
    waste = len(position.stock) - sum(move.source == WASTE for move in until_last_draw)
    if waste < _SHORTEST_ENDING_WASTE:
        return
    for move in until_last_draw:
        position = position.play(move)
    while safe := safe_move(position):
        position = position.play(safe)
    known: dict[Key, bool] = {}
    tried: set[Key] = set()
    for _ in range(_CARELESS_ENDINGS):
        line, board = _careless_line(board_of(position), chance, known)
        if board.key not in tried and _may_be_close(board):
            tried.add(board.key)
            if (rest := _greedy_line_to_trap(board)) is not None:
                game = Game(position)
                for move in (*line, *rest):
                    game.play(move)
                if _fits_a_phone(game.position):
                    yield Puzzle(game.position, "win")


def _careless_line(
    board: Board, chance: random.Random, known: dict[Key, bool]
) -> tuple[list[Move], Board]:
    """Play random moves that look like progress, until the waste is short and greed would lose."""
    line: list[Move] = []
    while _may_be_close(board) and (
        len(board.waste) > _LONGEST_ENDING_WASTE or greedy_wins(_RULES, board, known)
    ):
        made = [made for made in _RULES.moves(board) if urge_of(_RULES, board, made[0])]
        if not made:
            break
        move, board = chance.choice(made)
        line.append(move)
    return line, board


def _may_be_close(board: Board) -> bool:
    """Tell whether the waste is long for the room that is left. Other endings win themselves."""
    gaps = board.columns.count(b"")
    return gaps <= _MOST_GAPS and len(board.waste) >= _SHORTEST_ENDING_WASTE + 2 * gaps


def _greedy_line_to_trap(board: Board) -> list[Move] | None:
    """Return the greedy moves before the one that throws the win away, or None if none does."""
    line, boards = [], [board]
    while made := greedy_move(_RULES, boards[-1]):
        line.append(made[0])
        boards.append(made[1])
    lost: set[Key] = set()
    for played in reversed(range(len(boards))):
        # What lies beyond a lost board need not be searched again.
        finding = finish(
            searching_from(
                boards[played], _RULES, _RULES.goes_all_up, 200, lambda at, _: at.key not in lost
            )
        )
        if not finding.is_impossible:
            return line[:played] if played < len(line) else None
        lost.update(reached.key for reached in finding.boards)
    return None


def _fits_a_phone(position: Position) -> bool:
    longest = max(map(len, position.columns))
    return len(position.waste) <= _LONGEST_WASTE and longest <= _LONGEST_COLUMN
