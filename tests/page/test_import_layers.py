"""Biome holds the imports between the page's folders to one direction."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.player import PAGE_FOLDER

ROOT = Path(__file__).parents[2]
BIOME = ROOT / "node_modules" / "@biomejs" / "biome" / "bin" / "biome"
CONFIGURATION = json.loads((ROOT / "biome.json").read_text("utf-8"))
# A folder may import only some of those before it.
LAYERS = [
    "transport",
    "game",
    "words",
    "state",
    "table",
    "widgets",
    "connection",
    "actions",
    "panels",
    "dialogs",
    "views",
]


def test_every_folder_has_a_layer():
    folders = {path.name for path in (PAGE_FOLDER / "js").iterdir() if path.is_dir()}
    assert folders == set(LAYERS)


def test_an_import_against_the_layers_or_in_a_cycle_fails_the_check(tmp_path):
    if not (BIOME.exists() and shutil.which("node")):
        pytest.skip("Biome needs `npm install`")
    wrong = {
        f"{lower}/to_{upper}.js": f'import "../{upper}/any.js";'
        for index, lower in enumerate(LAYERS)
        for upper in LAYERS[index + 1 :]
    }
    wrong |= {
        "table/to_state.js": 'import "../state/state.js";',
        "views/changes_state.js": 'import { update } from "../state/store.js";\nupdate();',
        "game/one.js": 'import "./other.js";',
        "game/other.js": 'import "./one.js";',
    }
    for name, source in {**wrong, "views/right.js": 'import "../state/state.js";'}.items():
        path = tmp_path / "src" / "josephine" / "page" / "js" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    (tmp_path / "biome.json").write_text(json.dumps({**CONFIGURATION, "vcs": {"enabled": False}}))
    command = ["node", BIOME, "lint", "--reporter=github", "--max-diagnostics=none", "src"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    report = run.stdout.replace("\\", "/")
    faulted = re.findall(r"no(?:RestrictedImports|ImportCycles),file=\S*page/js/(\S+?\.js)", report)
    assert (run.returncode, set(faulted)) == (1, set(wrong))
