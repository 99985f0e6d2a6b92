import pytest

from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.collection import COUNT, numbered_puzzle
from josephine.deals.puzzles.search import searching
from josephine.rules.moves import DRAW
from josephine.work import finish
from scripts.mining.greedy import greedy_move
from tests.support.puzzles import after, first_with_goal, play, progress, solve


def greedy(puzzle):
    return greedy_move(board_rules("josephine"), board_of(puzzle.position))[0]


@pytest.mark.parametrize("goal", ["win", "column", "card"])
@pytest.mark.parametrize("auto", ["off", "all"])
def test_a_puzzle_is_solved_the_same_whatever_the_automatic_moves(client, goal, auto):
    client.choose(auto_moves=auto)
    number = first_with_goal(goal)
    game = solve(client, number)
    assert (game["puzzle"]["solved"], game["score"]) == (True, None)
    assert game["moves"] == game["puzzle"]["shortest"]
    assert progress(client)["solved"] == [number]
    assert client.get("puzzle", id=str(number))["moves"] == 0


def test_another_solution_than_ours_is_accepted(client):
    number, line = next(
        (number, (move, *rest))
        for number in range(1, COUNT)
        for puzzle in [numbered_puzzle(number)]
        for move in puzzle.position.legal_moves()
        if move not in (DRAW, *puzzle.solution)
        and (rest := finish(searching(puzzle, after(puzzle.position, move))).line)
    )
    game = client.get("puzzle", id=str(number))
    for move in line:
        game = play(client, game, move)
        assert client.turn(game, "judge") == {"failed": None, "card": None, "move": None}
    assert progress(client)["solved"] == [number]


def test_a_wrong_try_says_why_and_can_be_taken_back(client):
    puzzle = numbered_puzzle(number := first_with_goal("card"))
    game = play(client, client.get("puzzle", id=str(number)), greedy(puzzle))
    failed = client.turn(game, "judge")["failed"]
    assert (failed["back"], failed["obstacle"]["kind"]) == (1, "buried")
    assert progress(client)["solved"] == []
    game = play(client, client.turn(game, "undo"), *puzzle.solution)
    assert progress(client)["solved"] == [number]


def test_playing_on_after_a_mistake_lengthens_the_way_back(client):
    number, moves = next(
        (number, (greedy(puzzle), move))
        for number in range(1, COUNT)
        for puzzle in [numbered_puzzle(number)]
        for move in after(puzzle.position, greedy(puzzle)).legal_moves()
        if move != DRAW
    )
    game = play(client, client.get("puzzle", id=str(number)), *moves)
    assert client.turn(game, "judge")["failed"]["back"] == 2


def test_a_shown_solution_counts_only_once_it_is_found_unaided(client):
    client.turn(client.get("puzzle", id="5"), "judge", help="move")
    game = client.get("puzzle", id="5")  # opening it again does not forget that
    assert game["puzzle"]["shown"]
    while move := client.turn(game, "judge", help="move")["move"]:
        game = client.play_shown(game, move)
    assert (game["puzzle"]["solved"], game["puzzle"]["shown"]) == (True, True)
    assert (progress(client)["solved"], progress(client)["shown"]) == ([], [5])
    solve(client, 5)
    game = client.get("puzzle", id="5")
    client.turn(game, "judge", help="move")
    play(client, game, *numbered_puzzle(5).solution)
    assert (progress(client)["solved"], progress(client)["shown"]) == ([5], [])


def test_a_draw_is_refused(client):
    game = client.get("puzzle", id=str(first_with_goal("column")))
    status, answer = client.post(f"games/{game['id']}/play", {"revision": 0, "source": "s"})
    assert (status, answer["reason"]["code"]) == (422, "no_draw_in_puzzle")
    assert client.get("view", id=game["id"]) == game


def test_puzzles_leave_the_game_in_hand_and_the_records_alone(client):
    def records():
        return (
            client.get("resume"),
            [game["id"] for game in client.get("history")],
            client.get("statistics", variant="josephine")["figures"],
        )

    client.turn(client.get("deal", deal="7"), "play", source="s")
    before = records()
    won = solve(client, first_with_goal("win"))
    play(client, client.turn(won, "restart"), greedy(numbered_puzzle(first_with_goal("win"))))
    assert records() == before


@pytest.mark.parametrize("given", ["0", str(COUNT + 1), "x", "", "0123456789abcdef"])
def test_a_puzzle_that_does_not_exist_is_refused(client, given):
    status, answer = client.post("puzzle", {"id": given})
    assert (status, answer["error"]) == (404, "no_puzzle")


def test_only_a_puzzle_is_judged_and_only_a_real_date_has_one(client):
    game = client.get("deal", deal="7")
    assert client.post(f"games/{game['id']}/judge", {"revision": 0})[0] == 404
    assert client.post("puzzles", {"date": "2027-02-30"})[0] == 400
    assert progress(client, "2026-12-26")["daily"]["number"] == 798


@pytest.mark.usefixtures("compiled_solver")
def test_no_hint_warning_or_coach_reaches_into_a_puzzle(client):
    game = client.get("puzzle", id="1")
    for action in ("hint", "warning", "rescue", "winning", "solution", "review"):
        status, answer = client.post(f"games/{game['id']}/{action}", {"revision": 0})
        assert (status, "no hints" in answer["message"]) == (422, True)
    assert not play(client, game, *numbered_puzzle(1).solution)["puzzle"]["shown"]
