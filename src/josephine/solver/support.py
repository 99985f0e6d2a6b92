"""Names the rules that the solver knows, and says whose tuning a new variant borrows."""

from collections.abc import Collection
from dataclasses import fields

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
    "aces_home": (False, True),
    "redeals": (0, 1),
}


def can_solve(variant: str) -> bool:
    return _unknown_rule(variant) is None


def require_solver(variant: str) -> None:
    """Raise SolverUnavailableError, saying why, unless `can_solve`."""
    if rule := _unknown_rule(variant):
        raise SolverUnavailableError(f"the solver cannot play {variant}: {rule} is not supported")


def most_alike(variant: str, tuned: Collection[str]) -> str:
    """Return the variant itself if it is among those tuned, or else the nearest in its rules."""
    rules = rules_for(variant)

    def distance(name: str) -> tuple[int, ...]:
        other = VARIANTS[name]
        return (
            name != variant,
            other.build is not rules.build,
            other.runs_move != rules.runs_move,
            other.redeals != rules.redeals,
            abs(other.decks - rules.decks),
            abs(other.columns - rules.columns),
        )

    return min((name for name in tuned if name in VARIANTS), key=distance)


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
    if rules.redeals and (rules.runs_move or rules.decks > 2):
        return "a redeal with moving runs or three decks"
    return None
