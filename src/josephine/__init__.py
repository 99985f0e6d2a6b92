"""Josephine and the Forty Thieves family of solitaires.

The names below are the whole public interface; the subpackages are internal.
"""

from josephine.rules.deal import deal
from josephine.rules.errors import DealNumberError, IllegalMoveError, NotationError, PositionError
from josephine.rules.game import Game
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.backends.interface import SolverUnavailableError
from josephine.solver.hints.adviser import advise
from josephine.solver.search.solve import solve

__all__ = [
    "DealNumberError",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "PositionError",
    "SolverUnavailableError",
    "advise",
    "deal",
    "solve",
]
