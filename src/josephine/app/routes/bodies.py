"""What several routes take."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, TypeAlias, TypeVar, dataclass_transform

from josephine.app.table.turns import Turn
from josephine.formats.schema import Limits, ShapeError
from josephine.rules.variants import VARIANTS

_T = TypeVar("_T")
_YEAR_MS = 365 * 24 * 3600 * 1000

# The rules check it, and their message names the variants.
VariantId: TypeAlias = Annotated[str, Limits(examples=list(VARIANTS))]
DayText: TypeAlias = Annotated[
    str, Limits(pattern="^[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}$", examples=["2027-01-31"])
]


def day_in(text: str, field: str = "date") -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise ShapeError(f"{field}: {error}") from error


@dataclass_transform(kw_only_default=True)
def request_body(kind: type[_T]) -> type[_T]:
    """Make the class a dataclass whose fields may come in any order."""
    return dataclass(kw_only=True, eq=False, repr=False)(kind)


@request_body
class EmptyBody:
    pass


@request_body
class TurnBody:
    revision: int
    elapsed_ms: Annotated[int, Limits(minimum=0, maximum=_YEAR_MS)] = 0

    def turn(self, game_id: str) -> Turn:
        return Turn(game_id, self.revision, self.elapsed_ms)
