"""Compares the WebAssembly kernel, in Pyodide under Node, with the native one.

    .venv/bin/python -m benchmarks.solver.wasm [--quick]

It fails if an answer differs or memory passes 300 MB, and without --quick if the searches take over
twice the native time.
"""

import json
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks.solver import wasm_workload
from josephine.hosts.browser.pyodide import VERSION
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.backends.wasm import ALLOWANCE_MB
from josephine.solver.backends.wasm_build import KernelBuildError, build_kernel

PYODIDE = f"pyodide@{VERSION}"
ROOT = Path(__file__).resolve().parents[2]
MOST_MB, MOST_SLOWDOWN = 300, 2

IN_PYODIDE = """
import json, sys, node
from benchmarks.solver.wasm_workload import exhaust_memory, run
from josephine.solver.backends.wasm import WasmBackend

kernel = WasmBackend("/kernel.wasm", {allowance}).kernel()
parts = run(kernel, node.clock, {deals}, {long})
at_limit = exhaust_memory(kernel, {allowance})
assert not {{"numpy", "numba"}} & set(sys.modules)
json.dumps({{"parts": parts, "at_limit": at_limit, "heap": node.heap_bytes()}})
"""


def in_pyodide(code: str) -> Any:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise click.ClickException("this needs Node.js and npm on PATH")
    with TemporaryDirectory() as scratch:
        module, pyodide = Path(scratch, "kernel.wasm"), Path(scratch, "node_modules", "pyodide")
        try:
            build_kernel(module, say=click.echo)
        except KernelBuildError as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"The module is {module.stat().st_size:,} bytes.")
        subprocess.run([npm, "install", "--silent", "--prefix", scratch, PYODIDE], check=True)
        runner = Path(__file__).with_name("pyodide.mjs")
        return json.loads(subprocess.check_output([node, runner, pyodide, ROOT, module, code]))


def timing(slices: list[float]) -> str:
    ordered = sorted(slices)
    nearly_all = ordered[len(ordered) * 999 // 1000]
    return (
        f"{sum(slices):.1f} s; 99.9% of slices within {1000 * nearly_all:.1f} ms,"
        f" the longest {1000 * ordered[-1]:.1f} ms"
    )


@click.command(help=__doc__)
@click.option("--quick", is_flag=True, help="Two deals of each game, and a small memory allowance.")
def main(quick: bool) -> None:
    deals, long, allowance = (14, 0, 24) if quick else (200, 6, ALLOWANCE_MB)
    wasm = in_pyodide(IN_PYODIDE.format(deals=deals, long=long, allowance=allowance))
    native = wasm_workload.run(wait_for_kernel(), time.process_time, deals, long)
    faults = []
    for name, ours in native.items():
        theirs = wasm["parts"][name]
        if ours["answers"] != theirs["answers"]:
            pairs = zip(ours["answers"], theirs["answers"], strict=False)
            faults += [f"native {a[:60]}, but WebAssembly {b[:60]}" for a, b in pairs if a != b][:5]
            faults.append(f"the {name} differ")
        elif ours["answers"]:
            slowdown = sum(theirs["slices"]) / sum(ours["slices"])
            click.echo(f"{len(ours['answers']):,} {name} agree, at {slowdown:.2f} times the time")
            click.echo(f"  native:      {timing(ours['slices'])}")
            click.echo(f"  WebAssembly: {timing(theirs['slices'])}")
            if not quick and name != "hints" and slowdown > MOST_SLOWDOWN:
                faults.append(f"the {name} are too slow")
    megabytes = wasm["heap"] / 1e6
    click.echo(f"Out of memory, the verdict is {wasm['at_limit']}. The heap is {megabytes:.0f} MB.")
    if wasm["at_limit"] != "unknown" or megabytes >= MOST_MB:
        faults.append("the limit of memory does not hold")
    if faults:
        raise click.ClickException("\n".join(faults))


if __name__ == "__main__":
    main()
