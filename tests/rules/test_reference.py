"""Agreement with results from outside the project."""

from josephine import Game, Position, deal
from josephine.rules.automatic import finishing_moves
from josephine.rules.dead_end import status_of
from tests.support.positions import reference


def test_every_deal():
    for line in reference("deals"):
        assert deal(line["deal"], line["position"]["variant"]).to_dict() == line["position"]


def test_every_legal_move_of_every_game():
    for line in reference("games"):
        position = deal(line["deal"], line["variant"])
        assert position == Position.from_dict(line["start"])
        for step in line["steps"]:
            assert sorted(map(str, position.legal_moves())) == sorted(step["legal"])
            position = position.play(step["play"])
        assert position.to_dict() == line["end"]


def test_every_win_replays_and_passes_no_dead_end():
    for line in reference("wins"):
        position = deal(line["deal"], line["variant"])
        for move in line["moves"].split():
            assert status_of(position) == "playing"
            position = position.play(move)
        assert position.is_won


def test_no_winnable_endgame_is_a_dead_end_and_no_lost_one_finishes():
    for line in reference("endgames"):
        position = Position.from_dict(line["position"])
        if line["verdict"] == "winnable":
            assert Game(position).status == "playing"
        else:
            assert finishing_moves(position) == []
