"""Judges a position by a model of an ordinary player, who takes no part in a review's chances."""

from josephine import Position
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.players.players import Players
from josephine.solver.players.styles import ORDINARY
from josephine.work import finish

_SEED = 1_000_003  # far from those that a review uses


def ordinary_wins(position: Position, games: int = 48) -> float:
    """Return the share of its games that the ordinary player wins, with the stock as it lies."""
    players = Players(wait_for_kernel(), [ORDINARY] * games)
    return sum(playout.is_won for playout in finish(players.playing(position, _SEED))) / games
