import json
from datetime import UTC, datetime, timedelta

import pytest

from josephine import Game
from josephine.app.puzzles.own import finding_missed_column
from josephine.deals.puzzles.collection import numbered_puzzle
from josephine.work import finish
from tests.support.client import Client
from tests.support.positions import layout
from tests.support.puzzles import after, first_with_goal, play, progress, solve

MISSED = numbered_puzzle(first_with_goal("column"))


def in_days(days):
    return str(datetime.now(UTC).date() + timedelta(days))


def miss_a_column(client, leave=True):
    game = client.turn(client.lay_out(MISSED.position), "play", source="s")
    if leave:
        client.get("deal", deal="7")
    return game["id"]


def exported(client):
    return client.get("export")["text"]


def test_a_missed_column_comes_back_three_days_later_until_it_is_solved(client):
    game_id = miss_a_column(client)
    assert progress(client, in_days(2))["own"] == []
    assert progress(client, in_days(3))["own"] == [
        {"id": game_id, "played": in_days(0), "shown": False}
    ]
    game = client.get("puzzle", id=game_id)
    assert (game["puzzle"]["number"], game["puzzle"]["goal"]) == (None, "column")
    assert play(client, game, *MISSED.solution)["puzzle"]["solved"]
    now = progress(client, in_days(3))
    assert (now["own"], now["solved"]) == ([], [])


def test_a_puzzle_whose_solution_was_shown_stays_until_it_is_solved_unaided(client):
    game_id = miss_a_column(client)
    progress(client, in_days(3))
    game = client.get("puzzle", id=game_id)
    assert client.turn(game, "judge", help="move")["move"]
    assert client.turn(game, "judge")["move"] is None
    play(client, game, *MISSED.solution)
    assert [each["shown"] for each in progress(client, in_days(3))["own"]] == [True]
    play(client, client.get("puzzle", id=game_id), *MISSED.solution)
    assert progress(client, in_days(3))["own"] == []


def test_a_puzzle_is_dated_and_due_by_the_players_own_calendar(client):
    miss_a_column(client)
    client.database.execute(
        "UPDATE games SET started_at = '2027-03-09T22:30:00+00:00' WHERE cursor"
    )
    assert client.get("puzzles", date="2027-03-12", minutes_east=180)["own"] == []
    [own] = client.get("puzzles", date="2027-03-13", minutes_east=180)["own"]
    assert own["played"] == "2027-03-10"


def test_the_game_in_hand_gives_no_puzzle(client):
    miss_a_column(client, leave=False)
    assert progress(client, in_days(5))["own"] == []


def test_only_a_draw_over_three_moves_or_more_is_a_miss():
    assert finish(finding_missed_column(MISSED.solved_game())) is None
    nearly = MISSED.position
    for move in MISSED.solution[:-2]:
        nearly = after(nearly, move)
    assert finish(finding_missed_column(Game(nearly, ["s"]))) is None


def test_a_column_that_was_emptied_just_after_the_draw_was_not_missed():
    start = layout("4C 8H 2D", "KS 9H", "KS 5C", "KH 3D", "KC", "KC", "KD", "KD", stock="QS QD")
    assert finish(finding_missed_column(Game(start, ["s"])))
    assert not finish(finding_missed_column(Game(start, ["s", "1-4", "1-2", "1-3"])))


def test_progress_is_exported_and_merged_both_ways(client, other):
    second = Client(other, None)
    game_id = miss_a_column(client)
    progress(client, in_days(3))
    solve(client, 1)
    solve(client, 2, shown=True)
    solve(second, 2)
    solve(second, 3, shown=True)
    files = exported(client), exported(second)
    for each, file in zip((second, client), files, strict=True):
        assert each.post("import", file.encode())[0] == 200
        now = progress(each, in_days(100))
        assert (now["solved"], now["shown"], now["own"][0]["id"]) == ([1, 2], [3], game_id)


@pytest.mark.parametrize(
    "entry",
    [
        7,
        {"id": "7", "result": "won"},
        {"id": "0", "result": "solved"},
        {"id": "7", "missed": True},
        {"id": "7", "tried_at": "2027-01-01"},
        {"id": "7", "result": "solved", "days": ["2027-02-30"]},
        {"id": "0123456789abcdef", "result": "solved"},
        *(
            {"id": "0123456789abcdef", "played": played, "moves": moves}
            | {"position": MISSED.position.to_dict()}
            for played, moves in (
                ("2027-01-01", ["s"]),
                ("2027-01-01", ["f-1"]),
                ("soon", list(map(str, MISSED.solution))),
            )
        ),
    ],
)
def test_a_file_with_a_bad_puzzle_is_refused_whole(client, entry):
    file = json.loads(exported(client)) | {"puzzles": [{"id": "1", "result": "solved"}, entry]}
    status, answer = client.post("import", json.dumps(file).encode())
    assert (status, answer["error"]) == (400, "import.bad")
    assert answer["message"].startswith("puzzles: entry 2: ")
    assert progress(client)["solved"] == []


def test_a_damaged_row_costs_that_puzzle_alone(client):
    game_id = miss_a_column(client)
    progress(client, in_days(3))
    solve(client, 1)
    client.database.execute("UPDATE puzzles SET position = '{' WHERE id = ?", game_id)
    assert progress(client, in_days(3))["own"] == []
    [kept] = json.loads(exported(client))["puzzles"]
    assert (kept["id"], kept["result"]) == ("1", "solved")
