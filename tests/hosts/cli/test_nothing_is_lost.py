import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from josephine.store.database import FILE_NAME, Database
from tests.support.disks import on_a_disk_of, read_only
from tests.support.killing import kill_once
from tests.support.many_games import EXPORT, copies_of_a_game, file_of, saved_games, take_in
from tests.support.server import COMMAND, Server


def draws(server, count):
    game = server.post("resume", {})[1]
    for _ in range(count):
        game = server.turn(game, "play", source="s")
    return game


def moves_saved(folder):
    with Server(folder) as server:
        assert server.setup()["trouble"] is None
        return draws(server, 0)["moves"]


def test_a_kill_at_any_moment_keeps_every_acknowledged_step_and_no_half_step(tmp_path):
    assert sum(kill_once(tmp_path, seed)[0] for seed in range(6)) > 0


# The import stops dead after its games are written, before its transaction ends.
KILLED_IMPORT = """
import os
from josephine.app.saves import merging
from josephine.hosts.cli.main import main
merging.save_settings = lambda *_: os._exit(9)
main()
"""


def test_an_import_that_is_killed_beside_a_running_game_changes_nothing(tmp_path):
    folder, file = tmp_path / "saves", tmp_path / "export.json"
    # More than SQLite's cache holds, so that some of them reach the disk.
    file.write_bytes(file_of(copies_of_a_game(400, won=True)))
    command = [COMMAND[0], "-c", KILLED_IMPORT, "import", file, "--data-dir", folder]
    with Server(folder) as server, closing(Database(folder)) as database:
        game = draws(server, 1)
        assert subprocess.run(command, check=False).returncode == 9
        assert Path(f"{database.path}-wal").stat().st_size > 500_000
        assert draws(server, 1)["moves"] == 2
        assert [each.id for each in saved_games(database)] == [game["id"]]
        assert take_in(database, EXPORT.read_bytes())["added"] == 2


def test_when_the_disk_fills_the_move_is_refused_and_the_game_still_opens(tmp_path):
    with Server(tmp_path, command=on_a_disk_of(300_000)) as server:
        game = draws(server, 0)
        for _ in range(70):
            body = {"revision": game["revision"], "source": "s"}
            status, answer = server.post(f"games/{game['id']}/play", body)
            if status != 200:
                break
            game = answer
        assert (status, answer["error"]) == (507, "not_saved")
        assert draws(server, 0)["moves"] == game["moves"] > 0
    assert moves_saved(tmp_path) == game["moves"]


@pytest.fixture(params=["killed", "stopped"])
def saves(request, tmp_path):
    """A kill leaves the last moves in SQLite's log."""
    with Server(tmp_path) as server:
        draws(server, 3)
        if request.param == "stopped":
            server.process.send_signal(signal.SIGINT)
            server.process.wait(10)
    return tmp_path


def plays_without_saving(folder, command):
    with Server(folder, command=command) as server:
        assert server.setup()["trouble"] == {"kind": "not_saving", "path": str(folder)}
        assert draws(server, 2)["moves"] == 5
        as_bytes = {"Content-Type": "application/octet-stream"}
        assert server.fetch("/api/import", b"", as_bytes)[0].status == 507
        assert "Saving has failed" in server.kill()


def test_a_read_only_folder_plays_on_and_says_that_nothing_is_saved(saves):
    with read_only(saves) as prefix:
        plays_without_saving(saves, (*prefix, *COMMAND))
        export = [*prefix, *COMMAND[:3], "export", "--data-dir", saves]
        assert b'"cursor":3' in subprocess.run(export, capture_output=True, check=True).stdout
    assert moves_saved(saves) == 3


def test_a_disk_that_is_full_from_the_start_does_too(tmp_path):
    with Server(tmp_path) as server:
        draws(server, 3)
        server.process.send_signal(signal.SIGINT)
        server.process.wait(10)
    plays_without_saving(tmp_path, on_a_disk_of(0))
    assert moves_saved(tmp_path) == 3


def test_damaged_saves_are_reported_with_their_new_name(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list " * 20)
    with Server(tmp_path) as server:
        aside = server.setup()["trouble"]["path"]
        assert f"The old file is kept as {aside}" in server.kill()


def test_a_second_program_on_the_same_folder_opens_the_first(server, tmp_path, monkeypatch):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    command = [*COMMAND[:3], "--port", "0", "--data-dir", server.folder]
    second = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert second.stdout == f"Josephine is already running at {server.url}/\nopened {server.url}/\n"
    assert draws(server, 1)["moves"] == 1


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_closing_the_terminal_leaves_the_saves_in_their_one_file(tmp_path, name):
    heeding = f"import signal as s; s.signal(s.{name}, s.SIG_DFL); import josephine.__main__"
    with Server(tmp_path, command=(sys.executable, "-c", heeding, *COMMAND[3:])) as server:
        draws(server, 2)
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(10) == 0
    assert [path.name for path in tmp_path.glob(f"{FILE_NAME}*")] == [FILE_NAME]
    assert moves_saved(tmp_path) == 2


def test_a_damaged_log_is_set_aside_and_the_rest_opens(tmp_path):
    for _ in range(2):
        with Server(tmp_path) as server:
            draws(server, 2)
    log = tmp_path / f"{FILE_NAME}-wal"
    log.write_bytes(damaged := b"noise" + log.read_bytes()[5:])
    with Server(tmp_path) as server:
        assert Path(server.setup()["trouble"]["path"]).read_bytes() == damaged
        assert draws(server, 0)["moves"] == 2
