"""`python -m benchmarks.solver.wasm --quick` builds the real module and runs it in Pyodide."""

import subprocess
import sys

import pytest

from josephine import SolverUnavailableError
from josephine.solver.backends import wasm_build
from josephine.solver.backends.wasm import WasmBackend
from josephine.solver.backends.wasm_build import KernelBuildError, build_kernel


def test_the_solver_imports_nothing_that_a_browser_lacks():
    script = (
        "import sys, threading, josephine, josephine.solver.backends.wasm;"
        "print({'numpy', 'numba', 'llvmlite'} & set(sys.modules), threading.active_count())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set() 1\n"


def test_a_module_that_cannot_load_is_a_clear_error(tmp_path):
    backend = WasmBackend(tmp_path / "missing.wasm")
    with pytest.raises(SolverUnavailableError, match="the solver cannot load"):
        backend.kernel()


def test_the_module_is_built_again_only_when_its_sources_change(tmp_path, monkeypatch):
    builds = iter("12")

    def build(scratch, cache, say):
        (scratch / "built").write_text(next(builds))
        return scratch / "built"

    def built():
        build_kernel(tmp_path / "kernel.wasm", tmp_path / "cache")
        return (tmp_path / "kernel.wasm").read_text()

    monkeypatch.setattr(wasm_build, "_build", build)
    assert built() + built() == "11"
    monkeypatch.setattr(wasm_build, "digest_of", lambda folder: "changed")
    assert built() == "2"


def test_without_a_linker_the_build_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(KernelBuildError, match="install LLVM's wasm-ld"):
        build_kernel(tmp_path / "kernel.wasm", tmp_path)
    assert not list(tmp_path.iterdir())


def test_without_numba_the_build_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(wasm_build, "has_numba", lambda: False)
    with pytest.raises(KernelBuildError, match="numba is not installed"):
        build_kernel(tmp_path / "kernel.wasm", tmp_path)
