"""Checks that the pins need no compiler on any computer and Python that the game is for.

.venv/bin/python -m scripts.check_wheels
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")

# Each platform as uv names it, and the Pythons that must have the solver there.
WITH_SOLVER = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-pc-windows-msvc": ("3.12", "3.13", "3.14"),
    "i686-pc-windows-msvc": (),
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": ("3.11", "3.12", "3.13"),
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
}


def fault_on(platform: str, python: str) -> str | None:
    """Resolve the pins for that computer, and return what is wrong with them, if anything.

    Where the solver is promised, the test tools must have wheels too.
    """
    has_solver = python in WITH_SOLVER[platform]
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml"]
    command += ["-c", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-platform", platform, "--python-version", python]
    command += ["--extra", "test"] if has_solver else []
    resolved = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if resolved.returncode:
        return resolved.stderr
    if ("\nnumba==" in resolved.stdout) != has_solver:
        return "numba is left out" if has_solver else "numba is taken, but not expected"
    return None


def main() -> None:
    with ThreadPoolExecutor(len(PYTHONS)) as pool:
        results = {case: pool.submit(fault_on, *case) for case in product(WITH_SOLVER, PYTHONS)}
    faults = [f"{case}: {fault}" for case, result in results.items() if (fault := result.result())]
    if faults:
        sys.exit("\n".join(faults))
    print(f"Nothing compiles on {len(WITH_SOLVER)} platforms, each with {len(PYTHONS)} Pythons.")


if __name__ == "__main__":
    main()
