"""Winnable games, thrown away by one known move."""

from functools import cache
from itertools import islice

from josephine import Game, Move, advise, deal, solve

# The hints win these deals, yet one early move can lose them, which is rare in an easy deal.
_DEALS = (10, 33, 41, 45, 84, 100, 113, 200, 218, 231, 241, 247, 253, 290, 321, 322, 324, 333)


def thrown_away(nth: int = 0) -> tuple[int, list[Move], Move]:
    """Return a deal's number, its first hinted moves, and a next move that is proved to lose."""
    games = filter(None, map(_early_blunder, _DEALS))
    return next(islice(games, nth, None))


@cache
def _early_blunder(number: int) -> tuple[int, list[Move], Move] | None:
    game = Game(deal(number))
    hints: list[Move] = []
    while len(hints) < 30 and (hint := advise(game.position)):
        for move in game.position.legal_moves() if len(hints) >= 6 else ():
            if move != hint and solve(game.position.play(move), nodes=500).verdict == "lost":
                return number, hints, move
        hints.append(hint)
        game.play(hint)
    return None
