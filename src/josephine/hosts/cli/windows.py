"""What the command needs on Windows alone: its console, and the Microsoft Store's Python."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from josephine.store.database import FILE_NAME

_CTRL_C_EVENT = 0
_GRACE = 5  # seconds that Windows allows a program whose console is closing

# Where Windows puts a folder that the Store's Python makes in %LOCALAPPDATA%.
_REDIRECTED = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def enable_colours() -> None:
    """Make the Windows 10 console obey colour codes, which it otherwise prints as text."""
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


@contextmanager
def closing_console_as_ctrl_c() -> Iterator[None]:
    """Treat closing the console, or Ctrl-Break, as Ctrl-C, and let the block finish tidily."""
    finished = threading.Event()

    def on_event(event: int) -> bool:
        if event == _CTRL_C_EVENT:
            return False
        signal.raise_signal(signal.SIGINT)
        # Windows calls this on a thread of its own, and ends the process once it returns.
        finished.wait(_GRACE)
        return True

    if sys.platform == "win32":
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        finished.set()
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)


def folder_with_saves(usual: Path) -> Path:
    """Return the usual folder, unless only a Microsoft Store Python's folder has saves.

    Each such Python has a private copy of the folder, so a change of Python would hide the games.
    """
    left = list(usual.parent.glob(f"{_REDIRECTED}/{usual.name}/{FILE_NAME}"))
    if not left or (usual / FILE_NAME).exists():
        return usual
    return max(left, key=lambda file: file.stat().st_mtime).parent


def redirected(folder: Path) -> Path | None:
    """Return the folder's real place, if Windows keeps it among a Store Python's files."""
    real = folder.resolve()
    return real if any(parent.match(_REDIRECTED) for parent in real.parents) else None
