import subprocess
import sys

PROBE = """
import importlib, pkgutil, sys
before = set(sys.modules)
import josephine.rules
for module in pkgutil.iter_modules(josephine.rules.__path__, "josephine.rules."):
    importlib.import_module(module.name)
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


def test_the_rules_import_only_the_standard_library():
    assert subprocess.check_output([sys.executable, "-c", PROBE], text=True).split() == [
        "josephine"
    ]
