"""The kernel as numba compiles it for this computer, loaded on a thread of its own."""

import importlib.util
import threading
from concurrent.futures import Future

from josephine.solver.backends.interface import Backend, Kernel, SolverUnavailableError

NO_NUMBA = (
    "numba is not installed. It is not made for every computer and every Python;"
    " docs/installing.md says which have it."
)

compiling = threading.Event()  # set if the kernel turns out not to be in the cache

_lock = threading.Lock()
_loading: Future[Kernel] | None = None


class _NativeBackend:
    def kernel(self) -> Kernel | None:
        loading = warm_up()
        return loading.result() if loading.done() else None


NATIVE: Backend = _NativeBackend()


def has_numba() -> bool:
    """Tell whether numba is installed, without importing it."""
    return importlib.util.find_spec("numba") is not None


def warm_up() -> Future[Kernel]:
    """Start loading the kernel, if nothing has. The first time ever, that is a compile."""
    global _loading
    with _lock:
        if _loading is None:
            _loading = Future()
            threading.Thread(target=_load, args=[_loading], name="solver", daemon=True).start()
        return _loading


def wait_for_kernel() -> Kernel:
    """Return the kernel once it has loaded. Raises SolverUnavailableError if it cannot."""
    return warm_up().result()


def _load(loading: Future[Kernel]) -> None:
    try:
        from numba.core import event

        class Watcher(event.Listener):  # type: ignore[misc]
            def on_start(self, _: object) -> None:
                compiling.set()

            def on_end(self, _: object) -> None: ...

        with event.install_listener("numba:compile", Watcher()):
            from josephine.solver.backends.entry_points import KERNEL
    except Exception as error:
        cause = error if has_numba() else NO_NUMBA
        failure = SolverUnavailableError(f"the solver cannot load: {cause}")
        failure.__cause__ = error
        loading.set_exception(failure)
    else:
        loading.set_result(KERNEL)
