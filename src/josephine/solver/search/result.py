"""What the solver answers."""

from dataclasses import dataclass, field
from enum import StrEnum

from josephine.rules.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Result:
    """A verdict. `moves` is every move of the win, and empty for the other verdicts."""

    verdict: Verdict
    moves: list[Move]
    nodes: int
    seconds: float = field(compare=False)
