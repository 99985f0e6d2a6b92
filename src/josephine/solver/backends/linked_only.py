"""Halves the first compile, with a numba pipeline for functions that only entry points call.

By itself, numba optimises each function together with all that it calls and makes machine code of
it, and then does both again for every caller. Here that is done once, for the entry point.

This overrides two private methods of numba. So pyproject.toml allows no numba newer than the one
that is tested: raise that bound together with the pin in constraints.txt.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Library(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        self._for_linking = self._final_module.clone()
        for module, linkage in (
            (self._for_linking, "linkonce_odr"),
            (self._final_module, "available_externally"),  # LLVM makes no machine code of these
        ):
            for function in module.functions:
                if not function.is_declaration:
                    function.linkage = linkage

    def _get_module_for_linking(self) -> Any:
        return self._for_linking


class LinkedOnly(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        self.state.library = _Library(self.state.targetctx.codegen(), self.state.func_id.func_name)
        return super().define_pipelines()
