"""Which variants the solver and the adviser can play."""

from pathlib import Path

from josephine.rules.variants import rules_for
from josephine.solver.backends.interface import SolverUnavailableError

MOST_COLUMNS = 12
NETWORKS = Path(__file__).with_name("hints") / "networks"


def can_solve(variant: str) -> bool:
    return _broken_limit(variant) is None


def can_advise(variant: str) -> bool:
    return can_solve(variant) and (NETWORKS / f"{variant}.json").is_file()


def require_solver(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_solve`."""
    if limit := _broken_limit(variant):
        raise SolverUnavailableError(f"the solver cannot play {variant}: {limit}")


def require_adviser(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_advise`."""
    require_solver(variant)
    if not can_advise(variant):
        raise SolverUnavailableError(f"there are no hints for {variant}: it has no trained network")


def _broken_limit(variant: str) -> str | None:
    rules = rules_for(variant)
    if rules.columns > MOST_COLUMNS:
        return f"it holds at most {MOST_COLUMNS} columns"
    if rules.decks not in (2, 3):
        return "it holds two or three decks"
    if rules.runs_move and rules.face_down:
        return "it would move face-down cards as part of a run"
    return None
