import json
import sqlite3
import subprocess
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from josephine.app.table.table import Table
from josephine.formats.export import reading
from josephine.hosts.cli.main import main
from josephine.store.database import FILE_NAME, Database
from tests.support.many_games import EXPORT, copies_of_a_game, save
from tests.support.server import COMMAND


def test_games_go_in_and_come_out(run):
    assert "added: 2. Updated: 0" in run("import", str(EXPORT), "--data-dir", "a")
    run("--data-dir", "a", "export", "saves.json")
    text = Path("saves.json").read_text()
    assert json.loads(text)["games"] == json.loads(EXPORT.read_text())["games"]
    assert "added: 0. Updated: 0. Already here: 2" in run(
        "import", "-", "--data-dir", "a", stdin=text
    )
    assert json.loads(run("export", "--data-dir", "a"))["games"] == json.loads(text)["games"]


def test_an_export_replaces_a_file_only_when_told_to(run):
    run("import", str(EXPORT), "--data-dir", "a")
    Path("mine.json").write_text("mine")
    assert "add --force" in run("export", "mine.json", "--data-dir", "a", status=1)
    assert Path("mine.json").read_text() == "mine"
    run("export", "mine.json", "--force", "--data-dir", "a")
    assert "josephine-saves" in Path("mine.json").read_text()
    assert "cannot export to no/such.json" in run(
        "export", "no/such.json", "--data-dir", "a", status=1
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export", "there are no saves in a"),
        (f"export a/{FILE_NAME} --force", "named like the saves"),
        ("import nowhere.json", "cannot read the file nowhere.json"),
        ("import -", "nothing was imported from -: it was not made by josephine export"),
    ],
)
def test_a_refusal_names_its_cause_and_makes_no_saves(run, arguments, cause):
    assert cause in run(*arguments.split(), "--data-dir", "a", stdin="[]", status=1)
    assert not Path("a", FILE_NAME).exists()


def test_a_backup_is_restored_over_damaged_saves(run):
    Path(FILE_NAME).write_text("noise " * 99)
    assert "added: 2" in run("import", str(EXPORT), "--data-dir", ".")
    assert [path.read_text() for path in Path().glob("*damaged*3")] == ["noise " * 99]


def test_a_backup_of_any_size_is_restored_from_a_pipe(tmp_path):
    start, end = EXPORT.read_bytes().split(b"\n", 1)
    command = [*COMMAND[:3], "import", "-", "--data-dir", tmp_path]
    content = start + b" " * 101_000_000 + end
    assert b"added: 2" in subprocess.run(command, input=content, capture_output=True).stdout


def emptied(saves):
    saves.write_bytes(b"")


def begun_afresh(saves):
    saves.unlink()
    with closing(Database(saves.parent)) as database:
        Table(database).resume()


def cut_short(saves):
    saves.write_bytes(saves.read_bytes()[:-4096])


def with_a_damaged_game(saves):
    with closing(sqlite3.connect(saves)) as connection, connection:
        connection.execute("UPDATE games SET start = x'ff' WHERE rowid = 2")


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (emptied, "the file is empty (0 bytes)"),
        (begun_afresh, "it holds games, and none has been played in a"),
        (cut_short, "are damaged. Export what can be read to another name"),
        (with_a_damaged_game, "it holds games that are damaged in a: abcdef0000000001"),
    ],
)
def test_a_good_backup_is_not_replaced_after_a_mishap(run, mishap, cause):
    save(Path("a"), copies_of_a_game(20))
    command = ("export", "backup.json", "--force", "--data-dir", "a")
    run(*command)
    run(*command)
    backup = Path("backup.json").read_bytes()
    mishap(Path("a", FILE_NAME))
    assert cause in run(*command, status=1)
    assert Path("backup.json").read_bytes() == backup


def test_what_can_be_read_of_damaged_saves_is_exported_and_they_are_not_touched(run):
    save(Path("a"), copies_of_a_game(40))
    cut_short(saves := Path("a", FILE_NAME))
    before = saves.read_bytes()
    assert 30 <= len(json.loads(run("export", "--data-dir", "a"))["games"]) < 40
    assert [path.read_bytes() for path in Path("a").iterdir()] == [before]


def test_a_false_claim_is_reported(run):
    text = EXPORT.read_text().replace('"deal":"7"', '"deal":"8"', 1)
    assert "Games corrected: 1." in run("import", "-", "--data-dir", "a", stdin=text)


def test_a_file_is_never_in_memory_whole(run):
    Path("padded.json").write_bytes(EXPORT.read_bytes() + b" " * 20_000_000)
    run("import", str(EXPORT), "--data-dir", "warming up")
    tracemalloc.start()
    try:
        assert "added: 2" in run("import", "padded.json", "--data-dir", "a")
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_running_out_of_memory_ends_in_a_message(run, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(reading, "checking_steps", fail)
    assert "not enough memory" in run("import", str(EXPORT), "--data-dir", "a", status=1)


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_is_shown_only_on_a_terminal(tmp_path, is_terminal):
    terminal = {"TTY_COMPATIBLE": str(int(is_terminal)), "TERM": "xterm"}
    command = ["import", str(EXPORT), "--data-dir", str(tmp_path)]
    result = CliRunner(env=terminal).invoke(main, command)
    assert (result.exit_code, "Importing" in result.stderr) == (0, is_terminal)
