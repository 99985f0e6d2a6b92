import os
import shutil
import subprocess
import sys

import pytest

import start


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Points start.py at a scratch project."""
    root = tmp_path / "Мои игры"
    root.mkdir()
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(start.ROOT / name, root)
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
    assert not start.is_set_up()
    for _ in range(2):
        start.install_game()
    assert len(installs) == 3
    assert start.is_set_up()
    assert all("--only-binary :all: -c constraints.txt" in " ".join(pip) for pip in installs)
    (project / "constraints.txt").write_text("starlette==9")
    assert not start.is_set_up()
    start.install_game()
    assert len(installs) == 6


def test_a_package_that_has_gone_is_installed_again(installs, monkeypatch):
    for is_there in (True, False):
        monkeypatch.setattr(start, "environment_has", lambda *_, answer=is_there: answer)
        start.install("game", ("click",), ["click"])
    assert ["--force-reinstall" in command for command in installs] == [False, True]


def test_a_package_that_is_not_for_this_computer_is_not_asked_for_again(installs):
    for _ in range(2):
        assert start.install("solver", ("not_made_here",), ["not-made-here; os_name == 'other'"])
    assert len(installs) == 1


def fail_to_install(name, monkeypatch):
    call = start.subprocess.call

    def pip(command, **options):
        fails = "install" in command and any(word.startswith(name) for word in command)
        return 1 if fails else call(command, **options)

    monkeypatch.setattr(start.subprocess, "call", pip)


def test_a_failed_installation_says_so_and_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as failing:
        fail_to_install("starlette", failing)
        with pytest.raises(SystemExit, match="installation failed"):
            start.install_game()
    start.install_game()
    assert len(installs) == 3


def test_the_game_starts_if_numba_fails_to_install_and_the_next_start_tries_again(
    installs, monkeypatch, capsys
):
    with monkeypatch.context() as failing:
        fail_to_install("numba", failing)
        start.install_game()
    assert "The game starts without it" in capsys.readouterr().err
    installs.clear()
    start.install_game()
    [command] = installs
    assert any(word.startswith("numba") for word in command)


def test_the_source_is_found_when_python_skips_the_link_to_it(project):
    """As it does on a Mac, where iCloud has hidden the file. Here -S skips it."""
    shutil.copy(start.__file__, project)
    (project / "src").mkdir()
    (project / "src" / "josephine.py").write_text("print('found')")
    script = "import start, sys; start.PYTHON = sys.executable; start.run('-S', '-m', 'josephine')"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=project).strip() == b"found"


def test_the_link_to_the_source_reads_the_same_in_any_code_page(installs, project):
    link = start.VENV / "Lib" / "site-packages" / "josephine.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(project / "src"), encoding="utf-8")
    start.install("game", (), ["-e", "."])
    assert (link.parent / link.read_text(encoding="ascii")).resolve() == (project / "src").resolve()


@pytest.mark.skipif(os.name == "nt", reason="Windows copies its Python instead of linking to it")
def test_an_environment_whose_python_has_gone_is_mended_and_nothing_is_deleted(project):
    (start.VENV / "notes.txt").write_text("mine")
    start.PYTHON.parent.mkdir()
    start.PYTHON.symlink_to(project / "an uninstalled python")
    start.make_environment()
    assert start.environment_has("pip")
    assert (start.VENV / "notes.txt").read_text() == "mine"
