"""Which variants the solver and the adviser can play, and whose tuning a new one borrows."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from josephine.rules.cards import DECK
from josephine.rules.variants import VARIANTS, rules_for
from josephine.solver.backends.interface import SolverUnavailableError
from josephine.solver.kernel.records import MOST_CARDS, MOST_COLUMNS


def can_solve(variant: str) -> bool:
    return _broken_limit(variant) is None


def can_advise(variant: str) -> bool:
    return can_solve(variant) and _has_network(variant)


def require_solver(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_solve`."""
    if limit := _broken_limit(variant):
        raise SolverUnavailableError(f"the solver cannot play {variant}: {limit}")


def require_adviser(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_advise`."""
    require_solver(variant)
    if not can_advise(variant):
        raise SolverUnavailableError(f"there are no hints for {variant}: it has no trained network")


def network_file(variant: str) -> Path:
    return Path(__file__).parent / "hints" / "networks" / f"{variant}.json"


def most_alike(variant: str, tuned: Collection[str]) -> str:
    """The variant itself if it is among those tuned, or else the one whose rules are nearest."""
    rules = rules_for(variant)

    def distance(name: str) -> tuple[int, ...]:
        other = VARIANTS[name]
        return (
            name != variant,
            other.build is not rules.build,
            other.runs_move != rules.runs_move,
            abs(other.decks - rules.decks),
            abs(other.columns - rules.columns),
        )

    return min((name for name in tuned if name in VARIANTS), key=distance)


@cache
def _has_network(variant: str) -> bool:
    return network_file(variant).is_file()


def _broken_limit(variant: str) -> str | None:
    rules = rules_for(variant)
    if rules.columns > MOST_COLUMNS:
        return f"it holds at most {MOST_COLUMNS} columns"
    if rules.decks * len(DECK) > MOST_CARDS:
        return f"it holds at most {MOST_CARDS} cards"
    if rules.runs_move and rules.face_down:
        return "it would move face-down cards as part of a run"
    return None
