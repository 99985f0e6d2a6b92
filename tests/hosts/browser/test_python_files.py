"""What the site ships of the game and of Python's library."""

import io
import zipfile

import pytest

from josephine.hosts.browser.errors import SiteError
from josephine.hosts.browser.game_files import game_files
from josephine.hosts.browser.library import trimmed_library


def trimmed(files, wanted=()):
    standard = io.BytesIO()
    with zipfile.ZipFile(standard, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    with zipfile.ZipFile(io.BytesIO(trimmed_library(standard.getvalue(), {}, wanted))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_game_is_found_by_its_imports_even_late_ones(tmp_path):
    shipped = {
        "__init__.py": "",
        "hosts/__init__.py": "",
        "hosts/browser/__init__.py": "",
        "hosts/browser/host.py": "def rare():\n    from josephine.new import late",
        "new/__init__.py": "",
        "new/late.py": "import numba, wave\nfrom .near import name",
        "new/near.py": "name = 1",
        "new/data/table.json": "[]",
    }
    unused = {"new/tool.py": "import xml", "tools/__init__.py": "", "tools/table.json": "[]"}
    for name, text in (shipped | unused).items():
        (tmp_path / "josephine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "josephine" / name).write_text(text)
    game = game_files(tmp_path)
    assert game.texts == {f"josephine/{name}": text for name, text in shipped.items()}
    assert game.outside_imports == {"wave"}


@pytest.mark.parametrize("name", ["wave", "xml.dom.minidom", "urllib.request.urlopen"])
def test_the_build_stops_if_the_game_imports_what_is_left_out(name):
    with pytest.raises(SiteError, match=f"the game imports {name}"):
        trimmed({}, ["json", name])


@pytest.mark.parametrize(
    "source",
    ["import os, argparse", "from urllib import (\n parse, request)", "def f():\n import xml"],
)
def test_the_build_stops_if_the_library_needs_what_is_left_out(source):
    with pytest.raises(SiteError, match=r"kept\.py imports"):
        trimmed({"kept.py": source})


def test_unused_modules_and_prose_go_but_copyright_notices_stay():
    notice = "# Copyright 2001 Someone\nx = 1"
    source = 'def main():\n    """Prose."""\n    import argparse  # prose'
    assert trimmed({"a.py": source, "b.py": notice, "argparse.py": "", "xml/dom.py": ""}) == {
        "a.py": 'def main():\n    """"""\n    import argparse',
        "b.py": notice,
    }
