"""Josephine and the Forty Thieves family of solitaires.

The names below are the whole public interface; the subpackages are internal.
"""

from josephine.core.deal import deal
from josephine.core.errors import DealNumberError, IllegalMoveError, NotationError, PositionError
from josephine.core.game import Game
from josephine.core.moves import Move
from josephine.core.position import Position
from josephine.solver.adviser import advise
from josephine.solver.loading import SolverUnavailableError
from josephine.solver.search import solve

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
