"""Compiles the kernel to a WebAssembly object file. `wasm_build.py` runs it as a program.

With NUMBA_OPT=0 and an empty cache, numba's LLVM IR does not yet depend on the processor, so
llvmlite can optimise it for another one.
"""

import sys
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm

_TRIPLE = "wasm32-unknown-emscripten"
# No SIMD: iOS 16 compiles some of it wrongly, which could change a verdict.
_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"


def kernel_object() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    from josephine.solver.backends.entry_points import COMPILED

    kernel, *others = (_module_of(name, entry, machine) for name, entry in COMPILED.items())
    for module in others:
        kernel.link_in(module)
    # The optimiser then drops what only CPython would call.
    for symbol in [*kernel.functions, *kernel.global_variables]:
        if not symbol.is_declaration and symbol.name not in COMPILED:
            symbol.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(kernel, passes)
    return bytes(machine.emit_object(kernel))


def _module_of(name: str, entry_point: Any, machine: Any) -> Any:
    """Return an LLVM module of the entry point under its plain name, with all that it calls."""
    [signature] = entry_point.signatures
    module = llvm.parse_assembly(entry_point.inspect_llvm(signature))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    function = module.get_function(entry_point.overloads[signature].fndesc.llvm_func_name)
    function.name, function.linkage = name, "external"
    return module


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(kernel_object())
