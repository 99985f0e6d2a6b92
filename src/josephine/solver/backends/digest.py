"""Tells whether source files have changed since they were compiled."""

import hashlib
from functools import cache
from pathlib import Path

KERNEL_FOLDER = Path(__file__).parents[1] / "kernel"


@cache
def digest_of(folder: Path) -> str:
    """Hash every Python file under the folder."""
    sources = (path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()
