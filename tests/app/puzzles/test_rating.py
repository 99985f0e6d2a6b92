import json
from datetime import date
from itertools import permutations

import pytest

from benchmarks.rating import SOLVERS, course_of
from josephine.app.puzzles import tries
from josephine.app.puzzles.rating import FIRST_RATING, next_puzzle, puzzle_record
from josephine.deals.puzzles.chapters import in_chapters
from josephine.deals.puzzles.collection import daily_puzzle, labels, numbered_puzzle
from josephine.store.puzzles import PuzzleOutcome, daily_puzzle_days
from scripts.mining.naming import tempting_move
from tests.support.puzzles import play, progress, solve


def rating(client):
    return progress(client)["rating"]


def load(client, *puzzles):
    file = json.loads(client.get("export")["text"]) | {"puzzles": puzzles}
    assert client.post("import", json.dumps(file).encode())[0] == 200


def test_a_first_try_moves_the_rating_and_the_offer_and_a_second_does_not(client):
    first = client.get("puzzle")["puzzle"]["number"]
    assert (client.get("puzzle")["puzzle"]["number"], rating(client)) == (first, FIRST_RATING)
    solve(client, 700)
    risen = rating(client)
    assert risen > FIRST_RATING
    assert labels()[client.get("puzzle")["puzzle"]["number"]].solvers < labels()[first].solvers
    solve(client, 700, shown=True)
    assert rating(client) == risen


def test_a_failed_first_try_stays_a_miss_though_the_puzzle_is_then_solved(client):
    puzzle = numbered_puzzle(12)
    game = play(client, client.get("puzzle", id="12"), tempting_move(puzzle))
    assert client.turn(game, "judge")["failed"]
    fallen = rating(client)
    play(client, client.turn(game, "undo"), *puzzle.solution)
    assert (rating(client), progress(client)["solved"]) == (fallen, [12])
    assert fallen < FIRST_RATING


def test_the_first_card_gives_no_place_away_and_the_puzzle_still_counts(client):
    game = client.get("puzzle", id="450")
    verdict = client.turn(game, "judge", help="card")
    assert verdict == {"failed": None, "card": {"card": "JC", "pile": "8"}, "move": None}
    assert game["puzzle"]["idea"] is None
    assert play(client, game, *numbered_puzzle(450).solution)["puzzle"]["idea"] == "choose_twin"
    record = puzzle_record(client.database)
    assert (record["solved"], record["first_try"]) == (1, 0)


def test_bookkeeping_opens_by_its_number_and_moves_no_rating(client):
    solve(client, 900)
    assert (progress(client)["solved"], rating(client)) == ([900], FIRST_RATING)


def test_the_last_puzzles_on_offer_are_never_bookkeeping_or_a_chapters():
    solved = PuzzleOutcome("solved", False)
    done = {n: solved for n, label in labels().items() if not label.is_bookkeeping}
    last = max(set(done) - set(in_chapters()))
    assert next_puzzle({n: solved for n in done if n != last and n not in in_chapters()}) == last
    assert next_puzzle(done | {last: PuzzleOutcome(None, True)}) == last
    assert next_puzzle(done) in done


def test_results_of_release_0_1_count_as_first_tries_for_good(client):
    load(client, *({"id": str(number), "result": "solved"} for number in range(500, 520)))
    earned = rating(client)
    client.database.execute("INSERT INTO puzzles (id, result) VALUES ('600', 'shown')")
    after_a_miss = rating(client)
    solve(client, 600)
    assert earned > after_a_miss == rating(client) > FIRST_RATING + 400


def test_the_order_of_imports_makes_no_difference(client):
    early, late = "2027-01-01T10:00:00+00:00", "2027-01-02T10:00:00+00:00"
    files = (
        [{"id": "7", "tried_at": early, "missed": True}, {"id": "9", "result": "shown"}],
        [{"id": "7", "result": "solved", "tried_at": late, "days": ["2027-01-02"]}],
        [
            {"id": "9", "result": "solved", "tried_at": early},
            {"id": "7", "result": "solved", "tried_at": late, "days": ["2029-11-17"]},
        ],
    )
    days = ["2027-01-02", "2029-11-17"]
    for order in permutations(files):
        client.database.execute("DELETE FROM puzzles")
        for file in order:
            load(client, *file)
        assert json.loads(client.get("export")["text"])["puzzles"] == [
            {"id": "7", "result": "solved", "tried_at": early, "missed": True, "days": days},
            {"id": "9", "result": "solved", "missed": True},
        ]


@pytest.mark.parametrize(
    ("moment", "minutes_east", "counts"),
    [
        ("2027-03-09T22:30", 180, True),
        ("2027-03-09T22:30", 0, False),
        ("2027-03-11T02:59", 0, True),
        ("2027-03-11T03:00", 0, False),
    ],
)
def test_the_puzzle_of_the_day_counts_on_the_players_own_day(
    client, monkeypatch, moment, minutes_east, counts
):
    number = daily_puzzle(day := date(2027, 3, 10))
    load(client, {"id": str(number), "result": "solved"})
    monkeypatch.setattr(tries, "now", lambda: f"{moment}:00+00:00")
    game = client.get("puzzle", id=str(number))
    for move in numbered_puzzle(number).solution:
        gesture = {"source": move.source, "count": move.count, "target": move.target}
        game = client.turn(game, "play", **gesture, minutes_east=minutes_east)
    assert daily_puzzle_days(client.database) == ({day} if counts else set())
    assert progress(client, str(day))["daily"]["is_solved"] == counts


def test_a_weak_and_a_strong_model_both_solve_about_three_in_four():
    weak, strong = (course_of(SOLVERS[name], 120, seed=0) for name in ("hasty", "planner"))
    assert [weak[0], strong[0]] == pytest.approx([0.75, 0.75], abs=0.08)
    assert weak[1] + 200 < strong[1]
