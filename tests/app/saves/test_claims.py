"""What an imported game says of itself. Release 0.1 wrote both sample files."""

import json
from pathlib import Path

import pytest

from josephine.app.saves.importing import checking_file
from josephine.work import finish
from tests.support.many_games import export, saved_games, take_in

SAMPLE = Path(__file__).with_name("export_1.json")
ASSORTED = Path(__file__).with_name("export_1_assorted.json")
WON, UNFINISHED = json.loads(SAMPLE.read_bytes())["games"]
DAILY = next(game for game in json.loads(ASSORTED.read_bytes())["games"] if game["daily"])
A_WIN = {"won_at": "2027-01-01T10:00:00+00:00", "won_ms": 4000, "won_moves": 3}
NO_WIN = dict.fromkeys(A_WIN)
NO_DEAL = {"deal": None, "level": None, "daily": None}


def exported(database):
    return json.loads(export(database))["games"]


@pytest.mark.parametrize(
    ("game", "claim", "truth"),
    [
        (UNFINISHED, A_WIN, NO_WIN),
        (WON, {"won_moves": 2, "won_ms": 1}, {key: WON[key] for key in A_WIN}),
        (WON, {"deal": "8"}, NO_DEAL),
        (WON, {"deal": None}, NO_DEAL),
        (WON, {"daily": DAILY["daily"]}, {"daily": None}),
        (DAILY, {"daily": "2027-01-06"}, {"daily": None, "level": "hard"}),
    ],
)
def test_a_false_claim_is_dropped_and_reported_and_the_game_is_kept(database, game, claim, truth):
    content = json.dumps({**json.loads(SAMPLE.read_bytes()), "games": [game | claim]}).encode()
    counts = take_in(database, content)
    assert counts == {"added": 1, "updated": 0, "known": 0, "corrected": 1}
    assert exported(database) == [game | claim | truth]
    assert take_in(database, content) == {"added": 0, "updated": 0, "known": 1}


def test_a_game_with_no_steps_is_neither_played_nor_won(database):
    game = UNFINISHED | A_WIN | {"steps": [], "step_ms": [], "bookmarks": [], "cursor": 0}
    content = json.dumps({**json.loads(SAMPLE.read_bytes()), "games": [game]}).encode()
    assert take_in(database, content) == {"added": 0, "updated": 0, "known": 0, "corrected": 1}
    assert exported(database) == [game | NO_WIN | {"started_at": None}]


def test_every_kind_of_game_that_release_0_1_wrote_comes_in_whole(database):
    """A win of format 1 that was played over, a daily, a link, a won layout and two copies."""
    written = json.loads(ASSORTED.read_bytes())["games"]
    counts = take_in(database, ASSORTED.read_bytes())
    assert counts == {"added": 6, "updated": 0, "known": 0}
    assert exported(database) == [
        game | {"level": "hard"} if game["daily"] else game for game in written
    ]


def test_a_win_of_format_1_that_was_played_over_is_a_win_with_no_record(database):
    take_in(database, ASSORTED.read_bytes())
    again = finish(checking_file(export(database))).games[0].unpack()
    for game in (saved_games(database)[0], again):
        assert (len(game.steps), game.won_ms, game.won_moves) == (2, None, None)
        assert game.won_at
