import os
import sys

import pytest

import start


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Points start.py at a scratch project."""
    root = tmp_path / "Мои игры"
    root.mkdir()
    for name in ("pyproject.toml", "constraints.txt"):
        (root / name).write_text("")
    monkeypatch.setattr(start, "PYTHON", root / ".venv" / start.PYTHON.relative_to(start.VENV))
    monkeypatch.setattr(start, "VENV", root / ".venv")
    monkeypatch.setattr(start, "ROOT", root)
    start.VENV.mkdir()
    return root


@pytest.fixture
def installs(project, monkeypatch):
    """Records each pip command instead of running it."""
    commands, call = [], start.subprocess.call

    def record_pip(command, **options):
        return commands.append(command) if "install" in command else call(command, **options)

    monkeypatch.setattr(start, "PYTHON", sys.executable)
    monkeypatch.setattr(start.subprocess, "call", record_pip)
    return commands


def test_it_installs_once_and_again_when_the_pins_change(installs, project):
    for _ in range(2):
        start.install("game", ".", start.GAME_MODULES)
    assert [command[-4:] for command in installs] == [["-c", "constraints.txt", "-e", "."]]
    (project / "constraints.txt").write_text("starlette==9")
    start.install("game", ".", start.GAME_MODULES)
    assert len(installs) == 2


def test_a_package_that_has_gone_is_installed_again(installs):
    for _ in range(2):
        start.install("game", ".", ("a_module_that_has_gone",))
    assert ["--force-reinstall" in command for command in installs] == [False, True]


def test_a_failed_installation_says_so_and_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as failing:
        failing.setattr(start.subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="installation failed"):
            start.install("game", ".", ())
    start.install("game", ".", ())
    assert len(installs) == 1


def test_the_link_to_the_source_reads_the_same_in_any_code_page(installs, project):
    link = start.VENV / "Lib" / "site-packages" / "josephine.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(project / "src"), encoding="utf-8")
    start.install("game", ".", ())
    assert (link.parent / link.read_text(encoding="ascii")).resolve() == (project / "src").resolve()


@pytest.mark.skipif(os.name == "nt", reason="Windows copies its Python instead of linking to it")
def test_an_environment_whose_python_has_gone_is_mended_and_nothing_is_deleted(project):
    (start.VENV / "notes.txt").write_text("mine")
    start.PYTHON.parent.mkdir()
    start.PYTHON.symlink_to(project / "an uninstalled python")
    start.make_environment()
    assert start.environment_has("pip")
    assert (start.VENV / "notes.txt").read_text() == "mine"
