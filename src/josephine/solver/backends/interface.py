"""What the solver needs from a back end."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


class SolverUnavailableError(RuntimeError):
    """The solver cannot run on this computer, or cannot play this variant."""


@dataclass(frozen=True, slots=True)
class Kernel:
    """The compiled searches, ready to call."""

    search_beam: Callable[..., int]
    prove: Callable[..., int]
    copy_seen: Callable[..., int]
    choose: Callable[..., int]
    spell_out: Callable[..., int]


class Backend(Protocol):
    def kernel(self) -> Kernel | None:
        """Return the kernel, or None while it loads. The first call starts the loading.

        Raises SolverUnavailableError if it cannot load.
        """
