"""Builds the kernel as a WebAssembly side module, which `wasm.py` loads in Pyodide.

python -m josephine.solver.backends.wasm_build kernel.wasm
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

from josephine.solver.backends.digest import KERNEL_FOLDER, digest_of
from josephine.solver.backends.interface import ENTRY_POINTS
from josephine.solver.backends.native import NO_NUMBA, has_numba

# Zig's own package is the one on PyPI that has LLVM's linker for Linux, macOS and Windows.
_ZIG_VERSION = "0.17.0"
_ZIG = "zig.exe" if sys.platform == "win32" else "zig"


class KernelBuildError(Exception):
    """The module cannot be built. The message says what is missing, and how to get it."""


def build_kernel(
    target: Path, cache: Path | None = None, say: Callable[[str], object] = lambda _: None
) -> None:
    """Write the module to `target`, building it only if the cache lacks one of these sources.

    `say` is told of each slow step as it begins.
    """
    if not has_numba():
        raise KernelBuildError(f"cannot build the solver for the browser: {NO_NUMBA}")
    cache = cache or user_cache_path("josephine", appauthor=False)
    built = cache / f"kernel-{_digest()}.wasm"
    try:
        if not built.is_file():
            cache.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=cache) as scratch:
                _build(Path(scratch), cache, say).replace(built)
        shutil.copyfile(built, target)
    except OSError as error:
        raise KernelBuildError(f"cannot build the solver for the browser: {error}") from error


def _digest() -> str:
    sources = digest_of(KERNEL_FOLDER), digest_of(Path(__file__).parent)
    compilers = version("numba"), version("llvmlite")
    return hashlib.sha256(" ".join([*sources, *compilers]).encode()).hexdigest()[:16]


def _build(scratch: Path, cache: Path, say: Callable[[str], object]) -> Path:
    compiled, module = scratch / "kernel.o", scratch / "kernel.wasm"
    installed = shutil.which("wasm-ld")
    if not installed:
        _fetched_linker(scratch, cache, say)  # first, so that a failure comes quickly
    say("Compiling the solver for the browser, in about 30 seconds ...")
    _run(
        [sys.executable, "-m", "josephine.solver.backends.wasm_object", compiled],
        "numba and llvmlite cannot compile the solver to WebAssembly on this computer",
        NUMBA_OPT="0",
        NUMBA_CACHE_DIR=str(scratch / "numba"),
    )
    exports = [f"--export={name}" for name in ENTRY_POINTS]
    files = str(compiled), "-o", str(module)
    options = ["-shared", "--experimental-pic", "--strip-all", *exports, *files]
    if installed:
        with suppress(KernelBuildError):  # it may be too old for llvmlite's LLVM
            _run([installed, *options], "wasm-ld cannot link the solver")
            return module
    _run([_fetched_linker(scratch, cache, say), "wasm-ld", *options], "Zig cannot link the solver")
    return module


def _fetched_linker(scratch: Path, cache: Path, say: Callable[[str], object]) -> Path:
    """Return the path of Zig, which has a wasm-ld inside. It is downloaded the first time."""
    zig = cache / f"zig-{_ZIG_VERSION}" / _ZIG
    if not zig.is_file():
        say(f"Fetching a linker, ziglang {_ZIG_VERSION} (100 MB). This happens once ...")
        download = "download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", scratch
        _run(
            [sys.executable, "-m", "pip", *download, f"ziglang=={_ZIG_VERSION}"],
            "pip cannot fetch a WebAssembly linker. Connect to the internet, or install LLVM's"
            " wasm-ld (the package is usually called lld) so that it is on PATH",
        )
        with ZipFile(next(scratch.glob("ziglang-*.whl"))) as wheel:
            extracted = Path(wheel.extract(f"ziglang/{_ZIG}", scratch))
        extracted.chmod(0o755)
        zig.parent.mkdir(exist_ok=True)
        extracted.replace(zig)
    return zig


def _run(command: list[str | Path], failure: str, **variables: str) -> None:
    environment = {**os.environ, **variables}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        raise KernelBuildError("\n".join([f"{failure}.", *ran.stderr.splitlines()[-3:]]))


if __name__ == "__main__":
    build_kernel(Path(sys.argv[1]), say=print)
