"""How often a review names the very move that lost a winnable deal, played greedily."""

from collections.abc import Iterator
from itertools import count, islice
from time import process_time

from josephine import Game, Move, Position, deal, solve
from josephine.rules.dead_end import is_progress
from josephine.rules.moves import DRAW, FOUNDATION, WASTE, column_index
from tests.support.coaching import answerer

GAMES, MOST_STEPS, WINNABLE_NODES, SECONDS = 20, 400, 100_000, 5
WANTED = {"josephine": 18, "josephine-classic": 18, "forty-thieves": 15, "maria": 15}


def greedy_move(position: Position) -> Move | None:
    """A card up, else a build, else a move to an empty column, and only then a draw."""

    def reluctance(move: Move) -> tuple[int, bool]:
        if move == DRAW:
            return 3, False
        if move.target == FOUNDATION:
            return 0, False
        return 1 if position.columns[column_index(move.target)] else 2, move.source != WASTE

    moves = (move for move in position.legal_moves() if is_progress(position, move))
    return min(moves, key=reluctance, default=None)


def thrown_games(variant: str) -> Iterator[Game]:
    for number in count(1):
        game = Game(deal(number, variant))
        if solve(game.position, nodes=WINNABLE_NODES).verdict == "winnable":
            while game.cursor < MOST_STEPS and (move := greedy_move(game.position)):
                game.play(move)
            # Greed may run out of moves where a few shuffles would still win.
            if solve(game.position, nodes=WINNABLE_NODES).verdict != "winnable":
                yield game


def report() -> bool:
    met = True
    for variant, wanted in WANTED.items():
        named, slowest = 0, 0.0
        for game in islice(thrown_games(variant), GAMES):
            began = process_time()
            review = answerer()("review", game)
            slowest = max(slowest, process_time() - began)
            named += review["turning"] is not None
        print(f"{variant}: the move in {named} of {GAMES}, slowest {slowest:.1f} s", flush=True)
        met &= named >= wanted and slowest < SECONDS
    return met
