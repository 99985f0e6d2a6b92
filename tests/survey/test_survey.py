import json

import pytest

from josephine.solver.search.result import Verdict
from josephine.survey.journal import JournalError, open_journal
from josephine.survey.survey import Finding, Tally, wilson

FINDING = Finding("maria", "12", Verdict.LOST, 0.25, 300, 1.0)


@pytest.mark.parametrize(
    ("successes", "trials", "bounds"),
    [
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
        (81, 263, (0.2553, 0.3662)),
        (9, 9, (0.7009, 1)),
    ],
)
def test_wilson_bounds(successes, trials, bounds):
    assert wilson(successes, trials) == pytest.approx(bounds, abs=5e-5)


def test_unknown_deals_widen_the_bounds():
    assert Tally(won=10, lost=70, unknown=20).bounds == (wilson(10, 100)[0], wilson(30, 100)[1])


@pytest.mark.parametrize(
    ("verdict", "limit", "stands"),
    [("unknown", 1, True), ("unknown", 2, False), ("lost", 2, True), ("lost", 0.5, False)],
)
def test_a_finding_is_reused_only_where_it_would_be_found_again(verdict, limit, stands):
    assert Finding("maria", "1", Verdict(verdict), 0.9, 1, 1.0).stands_at(limit) is stands


def written(path):
    with open_journal(path, Finding) as journal:
        journal.add(FINDING)
        return journal.earlier


def test_a_line_cut_off_anywhere_is_dropped_and_the_rest_kept(tmp_path):
    path = tmp_path / "survey.jsonl"
    written(path)
    line = path.read_bytes()
    for length in range(len(line) + 1):
        path.write_bytes(line + line[:length])
        whole = 1 + (length >= len(line) - 1)
        assert written(path) == [FINDING] * whole
        assert path.read_bytes() == line * (whole + 1)


def test_a_file_saved_by_an_editor_is_read(tmp_path):
    path = tmp_path / "survey.jsonl"
    written(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert written(path) == [FINDING]


@pytest.mark.parametrize(
    "text", ["my notes", "my notes\n", json.dumps({"variant": "maria"}), "[]\n"]
)
def test_another_kind_of_file_is_left_alone(tmp_path, text):
    path = tmp_path / "notes.txt"
    path.write_text(text)
    with pytest.raises(JournalError, match=r"line 1 of .*notes\.txt"):
        written(path)
    assert path.read_text() == text
