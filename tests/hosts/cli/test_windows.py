"""Windows is stood in for by its documented calls and folders, so these run anywhere."""

import ctypes
import os
import sys
from types import SimpleNamespace

import pytest

from josephine.hosts.cli import options, windows
from josephine.store.database import FILE_NAME, Database
from tests.support.server import Server

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins would hide the real calls")

CTRL_C, CTRL_BREAK, CTRL_CLOSE = 0, 1, 2

# The event's number is read from a pipe. The process ends as soon as the handler returns.
WITH_A_CONSOLE = """
import ctypes, os, sys, threading, types
from josephine.hosts.cli import windows

def deliver(handler):
    with open(os.environ["EVENTS"]) as events:
        handler(int(events.read()))
    os._exit(7)

def register(handler, adds):
    if adds:
        threading.Thread(target=deliver, args=[handler]).start()

windows.sys = types.SimpleNamespace(platform="win32")
sys.modules["colorama"] = types.SimpleNamespace(just_fix_windows_console=lambda: None)
ctypes.WINFUNCTYPE = ctypes.CFUNCTYPE
kernel32 = types.SimpleNamespace(SetConsoleCtrlHandler=register)
ctypes.windll = types.SimpleNamespace(kernel32=kernel32)
import josephine.__main__
"""

# uvicorn chooses its loop by sys.platform.
WITH_A_PROACTOR_LOOP = """
import asyncio, sys, types, uvicorn.loops.asyncio
uvicorn.loops.asyncio.sys = types.SimpleNamespace(platform="win32")
asyncio.ProactorEventLoop = asyncio.new_event_loop = lambda: sys.exit("the Proactor loop")
import josephine.__main__
"""


def game(script):
    return (sys.executable, "-c", script, "--no-browser")


@pytest.mark.parametrize("event", [CTRL_CLOSE, CTRL_BREAK])
def test_closing_the_console_leaves_the_games_in_their_one_file(tmp_path, monkeypatch, event):
    os.mkfifo(events := tmp_path / "events")
    monkeypatch.setenv("EVENTS", str(events))
    with Server(tmp_path, command=game(WITH_A_CONSOLE)) as server:
        server.turn(server.post("deal", {})[1], "play", source="s")
        assert (tmp_path / f"{FILE_NAME}-wal").exists()
        events.write_text(str(event))
        assert server.process.wait(timeout=10) == 7
        assert not (tmp_path / f"{FILE_NAME}-wal").exists()
        assert len(server.saved_position().stock) == 71


def test_ctrl_c_is_left_to_python(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    with windows.closing_console_as_ctrl_c():
        [(handler, _)] = calls
        assert not handler(CTRL_C)
    assert calls == [(handler, True), (handler, False)]


def test_the_console_is_told_to_obey_colours_before_anything_is_printed(run, monkeypatch):
    colorama = SimpleNamespace(just_fix_windows_console=lambda: print("told"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    assert run("deal", "7").startswith("told\n")


def test_the_game_is_not_served_on_the_proactor_loop(tmp_path):
    with Server(tmp_path, command=game(WITH_A_PROACTOR_LOOP)) as server:
        assert server.fetch("/")[0].status == 200


def private_folder(local, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    folder = local / "Packages" / package / "LocalCache" / "Local" / "josephine"
    folder.mkdir(parents=True)
    return folder


def test_the_real_folder_is_named_when_windows_redirects_it(tmp_path):
    real = private_folder(tmp_path, "3.13")
    (tmp_path / "josephine").symlink_to(real)
    for folder, is_named in ((tmp_path / "josephine", True), (tmp_path / "plain", False)):
        with Server(folder) as server:
            assert server.fetch("/")[0].status == 200
            printed = server.kill()
        assert (f"Your games are in {real}\n" in printed) == ("Store" in printed) == is_named


def test_games_saved_under_the_stores_python_are_found_by_another_python(
    run, tmp_path, monkeypatch
):
    usual = tmp_path / "josephine"
    monkeypatch.setattr(options, "user_data_path", lambda *_, **__: usual)
    assert windows.folder_with_saves(usual) == usual
    newer, older = (private_folder(tmp_path, version) for version in ("3.11", "3.12"))
    Database(older).close()
    os.utime(older / FILE_NAME, (0, 0))
    with Server(newer) as server:
        played = server.turn(server.post("deal", {})[1], "play", source="s")
    assert played["id"] in run("export", "-")
    Database(usual).close()
    assert windows.folder_with_saves(usual) == usual
