import os
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.server import COMMAND, Server

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and scripts")


def fails(*arguments):
    result = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=30)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


@posix_only
def test_ctrl_c_exits_cleanly_with_a_connection_open(server):
    server.post("resume", {})
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(timeout=10) == 0
    assert server.process.stdout.read().endswith("Stopped. Your game is saved.\n")


def test_without_numba_the_game_and_the_solver_say_what_is_missing(tmp_path):
    script = "import sys; sys.modules['numba'] = None; import josephine.__main__"
    command = (sys.executable, "-c", script)
    with Server(tmp_path, command=(*command, "--no-browser")) as server:
        assert server.fetch("/")[0].status == 200
        assert "no hints and no coach: numba is not installed" in server.kill()
    solve = subprocess.run([*command, "solve", "7"], capture_output=True, text=True)
    assert solve.returncode == 1
    assert solve.stderr.startswith("Error: the solver cannot load: numba is not installed")


def test_a_second_game_finds_a_free_port(tmp_path):
    with Server(tmp_path / "a", port=None) as first, Server(tmp_path / "b", port=None) as second:
        assert first.port != second.port
        assert second.fetch("/")[0].status == 200


@posix_only
def test_the_browser_is_opened_at_the_address(tmp_path, monkeypatch):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    with Server(tmp_path, command=(sys.executable, "-m", "josephine")) as server:
        server.process.stdout.readline()
        assert server.process.stdout.readline() == f"opened {server.url}/\n"


def test_a_chosen_port_that_is_taken_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"cannot listen on port {port}" in fails("--port", port, "--data-dir", tmp_path)


def test_it_says_its_version_and_gives_examples(run):
    assert run("--version") == f"josephine, version {version('josephine')}\n"
    assert "\n    josephine solve 7 " in run("--help")


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "saves"
    assert f"cannot keep saves in {folder}" in fails("--port", "0", "--data-dir", folder)
