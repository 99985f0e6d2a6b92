import base64
import hashlib
import os
import shutil
from pathlib import Path

import pytest

from josephine.hosts.browser import pyodide
from josephine.hosts.browser.errors import SiteError

GUARD = b"/iPad|iPhone|iPod/.test(navigator.userAgent)||navigator.maxTouchPoints>1"
FILES = {"pyodide.mjs": GUARD, "pyodide.asm.mjs": GUARD}


@pytest.fixture
def package(request, tmp_path, monkeypatch):
    """The pinned package, in a registry that is a folder."""
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    (tmp_path / "package").mkdir()
    for name, content in getattr(request, "param", FILES).items():
        (tmp_path / "package" / name).write_bytes(content)
    path = tmp_path / f"registry/pyodide/-/pyodide-{pyodide.VERSION}.tgz"
    path.parent.mkdir(parents=True)
    Path(shutil.make_archive(str(tmp_path / "made"), "gztar", tmp_path, "package")).rename(path)
    digest = base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
    monkeypatch.setattr(pyodide, "SHA512", digest)
    (tmp_path / "npmrc").write_text(f"; mine\nregistry = {(tmp_path / 'registry').as_uri()}/\n")
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    return path


def test_it_is_fetched_once_from_the_users_registry(package, tmp_path):
    assert pyodide.pyodide_files(tmp_path / "cache") == FILES
    package.unlink()
    assert pyodide.pyodide_files(tmp_path / "cache") == FILES


def test_a_damaged_copy_is_fetched_again(package, tmp_path):
    (tmp_path / package.name).write_bytes(package.read_bytes()[:-9])
    assert pyodide.pyodide_files(tmp_path) == FILES


def test_another_file_is_refused(package, tmp_path):
    package.write_bytes(package.read_bytes() + b"\0")
    with pytest.raises(SiteError, match="digest differs"):
        pyodide.pyodide_files(tmp_path)


@pytest.mark.parametrize("package", [{**FILES, name: b"code"} for name in FILES], indirect=True)
def test_a_version_that_would_crash_on_ios_is_refused(package, tmp_path):
    with pytest.raises(SiteError, match="crash on iOS 18"):
        pyodide.pyodide_files(tmp_path)


def test_a_registry_that_lacks_it_gets_advice(package, tmp_path, monkeypatch):
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", (tmp_path / "empty").as_uri())
    with pytest.raises(SiteError, match=r"(?s)cannot download .*empty.*npm pack"):
        pyodide.pyodide_files(tmp_path)
