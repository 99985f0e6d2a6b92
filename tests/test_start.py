import pytest

import start


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """Points start.py at a scratch project, and records each pip command instead of running it."""
    for name in ("pyproject.toml", "constraints.txt", "python"):
        (tmp_path / name).write_text("")
    for name, path in (("ROOT", tmp_path), ("VENV", tmp_path), ("PYTHON", tmp_path / "python")):
        monkeypatch.setattr(start, name, path)
    commands = []
    monkeypatch.setattr(start.subprocess, "call", lambda command, **_: commands.append(command))
    return commands


def test_it_installs_once_and_again_when_the_pins_change(installs, tmp_path):
    start.install("game", ".")
    start.install("game", ".")
    assert [command[-4:] for command in installs] == [["-c", "constraints.txt", "-e", "."]]
    (tmp_path / "constraints.txt").write_text("starlette==9")
    start.install("game", ".")
    assert len(installs) == 2


def test_a_failed_installation_says_so_and_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as failing:
        failing.setattr(start.subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="installation failed"):
            start.install("game", ".")
    start.install("game", ".")
    assert len(installs) == 1
