"""The share of mid-game positions decided in the time that a player does not notice."""

from collections.abc import Iterator
from itertools import accumulate, count

from josephine import Move, Position, deal, solve
from josephine.rules.moves import DRAW, FOUNDATION, WASTE
from josephine.rules.variants import VARIANTS
from josephine.survey.survey import Tally

SECONDS = 0.25
GAMES = 30
CASUAL_DRAWS = 8


def casual_move(position: Position) -> Move:
    """Any card up, else any build that makes progress, else a draw."""
    moves = [move for move in position.legal_moves() if move != DRAW]
    for move in sorted(moves, key=lambda move: move.target != FOUNDATION):
        if move.target == FOUNDATION:
            return move
        if position.face_up(move.target) and (
            move.source == WASTE or move.count == position.run_length(int(move.source) - 1)
        ):
            return move
    return DRAW


def strayed(position: Position) -> Position:
    stop = max(len(position.stock) - CASUAL_DRAWS, 0)
    while len(position.stock) > stop:
        position = position.play(casual_move(position))
    return position


def on_course(variant: str) -> Iterator[Position]:
    """From the first deals that are won: with a quarter, a half and three quarters drawn."""
    starts = (deal(number, variant) for number in count(1))
    for _ in range(GAMES):
        start, moves = next((p, won) for p in starts if (won := solve(p, nodes=100_000).moves))
        line = list(accumulate(moves, Position.play, initial=start))
        for quarters in (3, 2, 1):
            yield next(p for p in line if len(p.stock) <= len(start.stock) * quarters // 4)


def report() -> bool:
    print(f"Decided in {SECONDS} s: on a winning line; after {CASUAL_DRAWS} draws of casual play")
    for variant in VARIANTS:
        positions = list(on_course(variant))
        shares = []
        for sample in (positions, map(strayed, positions)):
            tally = Tally.of(solve(position, SECONDS).verdict for position in sample)
            shares.append(f"{1 - tally.unknown / tally.deals:.0%} ({tally.lost} lost)")
        print(f"  {variant:18} {'; '.join(shares)} of {len(positions)} each", flush=True)
    return True
