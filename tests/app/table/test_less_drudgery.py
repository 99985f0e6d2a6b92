"""Carrying a run with one gesture, and finishing a plain ending."""

from dataclasses import replace
from itertools import permutations
from random import Random

from josephine import Game
from josephine.app.table.plain_ending import finding_is_plain, obvious_tap
from josephine.deals.puzzles.collection import numbered_puzzle
from josephine.work import finish
from tests.support.positions import PLAIN_ENDING, RUN_TO_CARRY, layout
from tests.support.puzzles import play


def test_a_carry_is_one_step_of_single_moves_that_one_undo_takes_back(client):
    client.choose(auto_moves="off")
    start = client.lay_out(RUN_TO_CARRY)
    [grip] = [each for each in start["grips"] if (each["source"], each["count"]) == ("1", 3)]
    assert grip["tap"] == "2"
    game = client.turn(start, "play", source="1", count=3, target="2")
    assert (game["moves"], game["piles"]["2"]) == (1, ["5S", "TS", "9S", "8S", "7S"])
    assert [transfer["count"] for transfer in game["trail"]] == [1] * 5
    assert game["carry"] == grip["drops"]["2"][0]
    undone = client.turn(game, "undo")
    assert undone["piles"] == start["piles"]
    assert client.turn(undone, "redo")["trail"] == game["trail"]


def test_a_game_with_a_carry_opens_from_its_link(client):
    game = client.turn(
        client.get("layout", text=RUN_TO_CARRY.to_text()), "play", source="1", count=3
    )
    link = client.turn(game, "link")
    copy = client.get("link", variant=link["variant"], layout=link["layout"], moves=link["moves"])
    assert (copy["piles"], copy["moves"]) == (game["piles"], 1)


def test_a_plain_ending_is_offered_and_its_finish_is_the_players_own_win(client):
    game = client.lay_out(PLAIN_ENDING)
    assert (game["status"], game["can_finish"]) == ("playing", True)
    won = client.turn(game, "finish", elapsed_ms=5000)
    assert (won["status"], won["watched"], won["can_finish"]) == ("won", False, False)
    assert sum(transfer["target"].startswith("f") for transfer in won["trail"]) == 8
    [listed] = client.get("history")
    assert (listed["result"], listed["moves"], listed["elapsed_ms"]) == (
        "clean",
        won["moves"],
        5000,
    )
    assert won["moves"] > 1


def test_an_ending_that_needs_thought_is_not_finished(client):
    game = client.lay_out(numbered_puzzle(47).position)
    assert not game["can_finish"]
    status, answer = client.post(f"games/{game['id']}/finish", {"revision": game["revision"]})
    assert (status, answer["error"], client.get("resume")) == (422, "not_plain", game)


def test_an_ending_that_hangs_on_the_order_of_the_stock_is_never_plain():
    ending, wins = numbered_puzzle(367).position, []
    for stock in permutations(ending.waste[-2:]):
        game = Game(replace(ending, waste=ending.waste[:-2], stock=stock))
        assert not finish(finding_is_plain(game.position))
        while tap := obvious_tap(game.position):
            game.play(*tap)
        wins.append(game.position.is_won)
    assert wins == [True, False]


def test_a_plain_ending_is_won_however_its_stock_is_shuffled(client):
    start = layout("KS 9H", "QS 7S", waste="8S KH TH", up="KC KC KD KD KH 8H KS 5S")
    assert len(start.stock) == 6
    for seed in range(5):
        stock = tuple(Random(seed).sample(start.stock, len(start.stock)))
        game = client.lay_out(replace(start, stock=stock))
        assert client.turn(game, "ending")["can_finish"]
        assert client.turn(game, "finish")["status"] == "won"


def test_neither_a_lesson_nor_a_puzzle_is_finished_for_the_player(client):
    assert not client.get("lesson", number=4)["can_finish"]
    puzzle, game = numbered_puzzle(47), client.get("puzzle", id="47")
    assert not play(client, game, *puzzle.solution[:-1])["can_finish"]
