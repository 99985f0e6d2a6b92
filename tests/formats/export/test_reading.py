import io
import json

import pytest

from josephine.formats.export.file import ExportFileError
from josephine.formats.export.reading import reading_export
from josephine.work import finish
from tests.support.many_games import EXPORT, games_in

VERSION_1 = EXPORT.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_file_may_have_been_saved_again_by_an_editor(encoding):
    text = json.dumps(json.loads(VERSION_1), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert games_in(text.encode(encoding)) == games_in(VERSION_1)


def changed(game=(), **top):
    data = json.loads(VERSION_1)
    data["games"][-1].update(game)
    return json.dumps({**data, **top}).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (VERSION_1[:-40], "^game 2: it is not valid JSON"),
        (b"[" * 100_000, "nested more than 20"),
        (b'{"games": []}', "not made by josephine export"),
        (changed(version=2), "newer Josephine"),
        (changed(version=True), "version cannot be True"),
        (changed(version=2, games=[{}]), "newer Josephine"),
        (changed(puzzles={}), "puzzles: it must be a list"),
        (changed(puzzles=[{"id": "7"}, {}]), "puzzles: entry 2: id"),
        (changed(games=None), "no list of games"),
        (changed(settings={"theme": "pink"}), "settings: theme"),
        (changed({"cursor": 9}), "game 2: its cursor or a bookmark is past"),
        (changed({"steps": ["s"] * 100_001}), "game 2: a game holds at most 100,000"),
        (changed({"step_ms": [0] * 5000 + [-1]}), r"game 2: step_ms\.5000: it must be bigger"),
        (changed({"cursor": 1.0}), "game 2: cursor: it must be integer"),
        (changed({"undos": True}), "game 2: undos: it must be integer"),
        (changed({"level": "any"}), "game 2: level: it must be one of"),
        (changed({"best_score": 1000}), "game 2: best_score: it must be at most"),
        (changed({"colour": 1}), "game 2: there is no key 'colour'"),
        (changed({"id": "a" * 16 + "\n"}), "game 2: id"),
        (changed(games=[{}]), "game 1: id: it is missing"),
        (changed(games=[[]]), "game 1: it must be object"),
        (changed({"start": {}}), "game 2: columns must be a list"),
        (changed({"started_at": "1970-01-01T00:00:00+05:00"}), "started_at"),
        (changed({"won_ms": 5}), "go together"),
        (changed({"created_at": "2027-01-01"}), "created_at: .* with its zone"),
        (changed({"id": "'; DROP TABLE games"}), "game 2: id"),
        (VERSION_1.replace(b'"undos":1', b'"undos":1,"undos":0'), "game 2: .*undos"),
        (VERSION_1 + VERSION_1, "^it is not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(ExportFileError, match=cause):
        games_in(content)


@pytest.mark.parametrize("fault", [{}, json.loads(changed({"steps": ["1-1"] * 3}))["games"][-1]])
def test_reading_stops_at_the_first_faulty_game(fault):
    file = io.BytesIO(changed(games=[fault, *[{}] * 500_000]))
    with pytest.raises(ExportFileError, match=r"^game 1: "):
        finish(reading_export(file))
    assert file.tell() < 100_000


def test_a_file_may_hold_any_number_of_puzzles(monkeypatch):
    monkeypatch.setattr("josephine.formats.export.json_stream._MOST_VALUES", 1000)
    puzzles = [{"id": str(number), "result": "solved"} for number in range(1, 6001)]
    assert len(finish(reading_export(changed(puzzles=puzzles))).puzzles) == 6000
