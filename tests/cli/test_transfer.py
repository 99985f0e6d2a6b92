import json
from pathlib import Path

import pytest

from josephine.service import archive
from josephine.store.database import FILE_NAME

EXPORT = Path(__file__).parents[1] / "service" / "export_1.json"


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


def test_a_file_that_is_too_large_is_refused(run, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_ARCHIVE", 1_000_000)
    assert "is over 1 MB" in run("import", "-", "--data-dir", "a", stdin=" " * 2_000_000, status=1)
