import pytest
from click.testing import CliRunner

from josephine.hosts.browser.errors import SiteError
from josephine.hosts.browser.folder import LISTING, write_site
from josephine.hosts.cli.main import main

FIRST = {"index.html": b"1", "v-1/js/app.js": b"1"}
SECOND = {"index.html": b"2", "v-2/js/app.js": b"2"}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
        if path.name != LISTING
    }


def test_a_build_replaces_an_earlier_one(tmp_path):
    write_site(tmp_path / "a/b", FIRST)
    (tmp_path / "a/b/v-1/.DS_Store").touch()
    write_site(tmp_path / "a/b", SECOND)
    assert contents(tmp_path / "a/b") == {**SECOND, "v-2": False, "v-2/js": False}


@pytest.mark.parametrize("name", ["CNAME", ".git/HEAD", "v-1/js/mine.js"])
def test_a_build_with_another_file_in_it_is_left_alone(tmp_path, name):
    write_site(tmp_path, FIRST)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(SiteError, match="not from an earlier build"):
        write_site(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_build_that_was_cut_short_can_be_repeated(tmp_path):
    write_site(tmp_path, FIRST)
    with pytest.raises(TypeError):
        write_site(tmp_path, {**SECOND, "v-2/unwritable": None})
    write_site(tmp_path, FIRST)
    assert contents(tmp_path) == {**FIRST, "v-1": False, "v-1/js": False}


@pytest.mark.parametrize(("target", "words"), [(".", "holds index.html"), ("index.html", "a file")])
def test_the_command_refuses_what_is_not_a_build(tmp_path, target, words):
    (tmp_path / "index.html").write_text("mine")
    result = CliRunner().invoke(main, ["site", str(tmp_path / target)])
    assert result.exit_code == 1
    assert words in result.output
    assert contents(tmp_path) == {"index.html": b"mine"}
