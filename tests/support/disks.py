"""Commands that run the game on a disk that is full, or in a folder that is read-only."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import COMMAND


def on_a_disk_of(size: int) -> tuple[str, ...]:
    """Return a command that runs the game with no file allowed to grow past that many bytes."""
    if os.name == "nt":
        pytest.skip("needs POSIX resource limits")
    limit = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({size}, {size}))"
    return (sys.executable, "-B", "-c", f"{limit}; import josephine.__main__", *COMMAND[3:])


@contextmanager
def read_only(folder: Path) -> Iterator[tuple[str, ...]]:
    """Make the folder read-only for a while, and yield a prefix for commands that must heed that.

    The prefix takes away root's right to write anywhere. For other users it is empty.
    """
    if os.name == "nt" or (os.geteuid() == 0 and not shutil.which("setpriv")):
        pytest.skip("needs POSIX permissions, and setpriv when run as root")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        drop = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
        yield drop if os.geteuid() == 0 else ()
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
