import base64
import hashlib
import json
import re
import subprocess
import sys
from urllib.parse import urljoin

import pytest
from click.testing import CliRunner

from josephine.hosts.browser.build import site_files
from josephine.hosts.browser.game_files import game_files
from josephine.hosts.browser.page_files import PAGE, imported, page_files
from josephine.hosts.browser.python_files import packages_for
from josephine.hosts.cli.main import main

PYTHON = {"game.packed": b"stands in"}


@pytest.fixture(scope="module")
def site():
    return site_files(page_files(), PYTHON)


def release_of(site):
    return json.loads(re.search(rb"const RELEASE = (.*);", site["service-worker.js"])[1])


def test_the_service_worker_holds_the_page_and_knows_every_other_file(site):
    release = release_of(site)
    assert release["index"] == site["index.html"].decode()
    unneeded = {"service-worker.js", "index.html", "link-preview.jpg"}
    assert release["digests"].keys() == site.keys() - unneeded
    for name, digest in release["digests"].items():
        if name.startswith(release["folder"]):
            assert digest == base64.b64encode(hashlib.sha256(site[name]).digest()).decode()


def test_a_link_has_a_description_and_a_picture(site):
    published = site_files(page_files(), PYTHON, "https://example.org/a&b")["index.html"].decode()
    assert '"og:image" content="https://example.org/a&amp;b/link-preview.jpg"' in published
    assert re.search('"og:description" content="[^"]*solitaire[^"]*пасьянс', published)
    assert site["link-preview.jpg"].startswith(b"\xff\xd8")


def test_an_address_that_is_not_whole_is_refused(tmp_path):
    result = CliRunner().invoke(main, ["site", str(tmp_path), "--address", "example.org"])
    assert result.exit_code == 2
    assert "whole address" in result.output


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
    sections = dict(re.findall(r"(?s)={79}\n([\w-]+)[^\n]*\n={79}(.*?)(?=={79}\n|$)", text))
    packages = {package.name for package in packages_for(game_files().outside_imports).values()}
    assert packages >= {"fastjsonschema", "tzdata"}
    assert sections.keys() >= {"Josephine", "Pyodide", "Python", *packages}
    assert all(name in text for name in ("MiniLZ4", "StackFrame", "error-stack-parser"))
    assert all(len(section) > 500 for section in sections.values())


def test_the_shipped_game_needs_no_compiled_package(tmp_path):
    for name, text in game_files().texts.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    script = """import sys
sys.modules.update(dict.fromkeys(["click", "numba", "numpy", "pydantic", "starlette"]))
from josephine.hosts.browser import host
host.preload()
print(host.__file__)"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.startswith(str(tmp_path.resolve()))
