"""What the solver needs from a back end."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

ENTRY_POINTS = "search_beam", "prove", "copy_seen", "choose", "spell_out", "play_on"


class SolverUnavailableError(RuntimeError):
    """The solver cannot run on this computer, or cannot play this variant."""


@dataclass(frozen=True, slots=True)
class Kernel:
    """The compiled searches, and their memory.

    An entry point takes integers, records, and ctypes arrays of either.
    """

    search_beam: Callable[..., int]
    prove: Callable[..., int]
    copy_seen: Callable[..., object]
    choose: Callable[..., int]
    spell_out: Callable[..., int]
    play_on: Callable[..., int]
    # (size, is_lasting) gives a writable buffer of any content, which is freed when it is dropped.
    # It raises MemoryError past the back end's allowance. A lasting buffer outlives many others.
    allocate: Callable[[int, bool], Any]


class Backend(Protocol):
    def kernel(self) -> Kernel | None:
        """Return the kernel, or None while it loads. The first call starts the loading.

        Raises SolverUnavailableError if it cannot load.
        """
