"""Names the rules that the solver knows, and says whose tuning a new variant borrows."""

from collections.abc import Collection
from dataclasses import fields
from functools import cache
from pathlib import Path

from josephine.rules.cards import DECK
from josephine.rules.variants import VARIANTS, Build, Variant, rules_for
from josephine.solver.backends.interface import SolverUnavailableError
from josephine.solver.kernel.records import MOST_CARDS, MOST_COLUMNS

# For each field of `Variant`, the values that the searches and the model players can play. Add one
# only after reading each argument in docs/proofs.md again: a search that ignored a redeal, say,
# would "prove" games lost that can be won.
_KNOWN_RULES: dict[str, Collection[object]] = {
    "columns": range(1, MOST_COLUMNS + 1),
    "depth": range(1, MOST_CARDS + 1),
    "decks": range(1, MOST_CARDS // len(DECK) + 1),
    "build": (Build.SAME_SUIT, Build.OTHER_COLOUR, Build.OTHER_SUIT),
    "runs_move": (False, True),
    "face_down": range(MOST_CARDS),
}


def can_solve(variant: str) -> bool:
    return _unknown_rule(variant) is None


def can_advise(variant: str) -> bool:
    return can_solve(variant) and _has_network(variant)


def require_solver(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_solve`."""
    if rule := _unknown_rule(variant):
        raise SolverUnavailableError(f"the solver cannot play {variant}: {rule} is not supported")


def require_adviser(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_advise`."""
    require_solver(variant)
    if not can_advise(variant):
        raise SolverUnavailableError(f"there are no hints for {variant}: it has no trained network")


def network_file(variant: str) -> Path:
    return Path(__file__).parent / "hints" / "networks" / f"{variant}.json"


def most_alike(variant: str, tuned: Collection[str]) -> str:
    """Return the variant itself if it is among those tuned, or else the nearest in its rules."""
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


def _unknown_rule(variant: str) -> str | None:
    """Name the first of the variant's rules that the solver does not know, if there is one."""
    rules = rules_for(variant)
    # A field that is added to `Variant` leaves the old games as they were, by its default.
    known = {field.name: [field.default] for field in fields(Variant)} | _KNOWN_RULES
    for field in fields(rules):
        value = getattr(rules, field.name)
        if field.name != "names" and value not in known.get(field.name, ()):
            return f"{field.name}={value}"
    if type(rules) is not Variant:
        return f"the class {type(rules).__name__}"
    if rules.runs_move and rules.face_down:
        return "moving runs with cards face down"
    return None
