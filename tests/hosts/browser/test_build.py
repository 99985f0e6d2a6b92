import base64
import hashlib
import json
import re
import subprocess
import sys
from urllib.parse import urljoin

import pytest

from josephine.hosts.browser.build import site_files
from josephine.hosts.browser.page_files import PAGE, imported, page_files
from josephine.hosts.browser.python_files import game_texts

PYTHON = {"game.packed": b"stands in"}


@pytest.fixture(scope="module")
def site():
    return site_files(page_files(), PYTHON)


def release_of(site):
    return json.loads(re.search(rb"const RELEASE = (.*);", site["service-worker.js"])[1])


def test_the_service_worker_knows_every_file_by_its_content(site):
    assert release_of(site)["digests"] == {
        name: base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in site.items()
        if name != "service-worker.js"
    }


def test_the_version_changes_with_the_content_and_only_then(site):
    assert site_files(page_files(), PYTHON) == site
    changed = site_files(page_files(), {"game.packed": b"stands by"})
    assert release_of(changed)["folder"] != release_of(site)["folder"]


def test_every_address_in_the_index_leads_to_a_file(site):
    base, *addresses = re.findall(r'(?:href|src)="([^"#]+)', site["index.html"].decode())
    assert "site/transport.js" in addresses
    assert {urljoin(f"/{base}", address)[1:] for address in addresses} <= site.keys()


def test_the_local_game_imports_nothing_of_the_sites():
    local = {
        **page_files(),
        "js/transport/chosen.js": (PAGE / "js/transport/chosen.js").read_bytes(),
    }
    modules = imported(local, ["js/app.js"])
    assert "js/transport/http.js" in modules
    assert [name for name in modules if name.startswith("site/")] == []


def test_the_licences_cover_all_that_is_shipped(site):
    text = site["licences.txt"].decode()
    sections = dict(re.findall(r"(?s)={79}\n(\w+)[^\n]*\n={79}(.*?)(?=={79}\n|$)", text))
    assert sections.keys() >= {
        "Josephine",
        "Pyodide",
        "Python",
        "fastjsonschema",
        "tzdata",
    }
    assert all(len(section) > 500 for section in sections.values())


def test_the_shipped_game_needs_no_compiled_package(tmp_path):
    for name, text in game_texts().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    script = """import sys
sys.modules.update(dict.fromkeys(["click", "numba", "numpy", "pydantic", "starlette"]))
from josephine.hosts.browser import host
host.preload()
print(host.__file__)"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.startswith(str(tmp_path.resolve()))
