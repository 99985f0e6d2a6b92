"""The solver as the server loads it."""

import gc
from functools import cache

from josephine.solver.backends.interface import Kernel
from josephine.solver.backends.native import NATIVE, warm_up


class ServerBackend:
    def kernel(self) -> Kernel | None:
        _start_loading()
        return NATIVE.kernel()


@cache
def _start_loading() -> None:
    # Else each full collection would walk numba's objects, and hold up a move for 40 ms.
    warm_up().add_done_callback(lambda _: gc.freeze())
