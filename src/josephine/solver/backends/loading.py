"""Loads the kernel once, on a thread of its own, so that a caller can stop waiting for it."""

import importlib
import importlib.util
import threading
from concurrent.futures import Future, wait

_LOOK_UP_EVERY = 0.01  # seconds

NO_NUMBA = (
    "numba is not installed. It is not made for every computer and every Python;"
    " docs/installing.md says which have it."
)

compiling = threading.Event()  # set if the kernel turns out not to be in the cache

_lock = threading.Lock()
_loading: Future[None] | None = None


class SolverUnavailableError(RuntimeError):
    """numba cannot run here."""


def has_numba() -> bool:
    """Whether it is installed, found without loading it."""
    return importlib.util.find_spec("numba") is not None


def warm_up() -> Future[None]:
    """Starts the loading, if nothing has. The first time ever, that is a compile."""
    global _loading
    with _lock:
        if _loading is None:
            _loading = Future()
            threading.Thread(target=_load, args=[_loading], name="solver", daemon=True).start()
        return _loading


def wait_for_kernel(cancel: threading.Event | None = None) -> bool:
    """False if cancelled first."""
    loading = warm_up()
    while not loading.done():
        if cancel is not None and cancel.is_set():
            return False
        wait([loading], _LOOK_UP_EVERY)
    loading.result()
    return True


def _load(loading: Future[None]) -> None:
    try:
        from numba.core import event

        class Watcher(event.Listener):  # type: ignore[misc]
            def on_start(self, _: object) -> None:
                compiling.set()

            def on_end(self, _: object) -> None: ...

        with event.install_listener("numba:compile", Watcher()):
            for module in ("search.schedule", "hints.planner"):
                importlib.import_module(f"josephine.solver.{module}")
    except Exception as error:
        cause = error if has_numba() else NO_NUMBA
        failure = SolverUnavailableError(f"the solver cannot load: {cause}")
        failure.__cause__ = error
        loading.set_exception(failure)
    else:
        loading.set_result(None)
