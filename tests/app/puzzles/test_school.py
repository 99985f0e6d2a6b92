import json
from typing import get_args

import pytest

from josephine import deal
from josephine.app.puzzles.rating import puzzle_record
from josephine.deals.catalogue import catalogue
from josephine.deals.puzzles.chapters import COURSE, FILE, FRIENDLY_FILE, chapters
from josephine.deals.puzzles.collection import labels, numbered_puzzle
from josephine.formats.ideas import Idea
from scripts.mining.friendly import ATTEMPTS, evidence
from scripts.mining.schooling import chapter_of
from tests.support.puzzles import progress, solve


def test_every_idea_has_five_puzzles_of_its_own_that_rise_and_an_easy_deal():
    assert sorted(chapters()) == sorted(get_args(Idea))
    puzzles = {number: numbered_puzzle(number) for number in labels()}
    for idea, chapter in chapters().items():
        assert json.loads(FILE.read_bytes())[idea] == chapter_of(idea, puzzles, labels())
        own = [labels()[number] for number in {chapter.example, *chapter.puzzles}]
        assert [(each.idea, each.is_bookkeeping) for each in own] == [(idea, False)] * 6
        solvers = [labels()[number].solvers for number in chapter.puzzles]
        assert solvers == sorted(solvers, reverse=True)
        assert solvers[0] > solvers[-1] + 10
        assert chapter.deal in catalogue("josephine")["easy"]


@pytest.mark.parametrize("idea", COURSE)
def test_a_demonstration_fails_by_the_tempting_move_and_then_succeeds(client, idea):
    game = client.get("puzzle", id=idea)
    assert (game["puzzle"]["number"], game["puzzle"]["chapter"]["place"]) == (None, 0)
    move = client.turn(game, "judge")["move"]
    assert move["is_tempting"]
    game = client.play_shown(game, move)
    assert client.turn(game, "judge")["failed"]["mistake"]
    game = client.turn(game, "undo")
    while move := client.turn(game, "judge")["move"]:
        game = client.play_shown(game, move)
    assert game["puzzle"]["idea"] == idea
    assert puzzle_record(client.database)["tried"] == 0
    assert "puzzles" not in json.loads(client.get("export")["text"])


def test_a_demonstration_that_was_left_begins_again(client):
    game = client.get("puzzle", id=COURSE[0])
    client.play_shown(game, client.turn(game, "judge")["move"])
    game = client.get("puzzle", id=COURSE[0])
    assert client.turn(game, "judge")["move"]["is_tempting"]


def test_a_chapters_puzzle_knows_its_place_and_a_won_deal_is_ticked(client):
    chapter = chapters()[COURSE[1]]
    assert solve(client, chapter.puzzles[2])["puzzle"]["chapter"]["place"] == 3
    assert client.get("puzzle", id=str(chapter.example))["puzzle"]["chapter"] is None
    game = client.get("deal", deal=progress(client)["chapters"][1]["deal"])
    assert game["piles"]["1"] == list(deal(chapter.deal).columns[0])
    assert not any(each["is_deal_won"] for each in progress(client)["chapters"])
    client.database.execute("UPDATE games SET won_at = created_at WHERE id = ?", game["id"])
    won = [each["idea"] for each in progress(client)["chapters"] if each["is_deal_won"]]
    assert won == [chapter.idea]


@pytest.mark.sweep
@pytest.mark.usefixtures("compiled_solver")
def test_a_friendly_deal_is_still_decided_by_its_idea():
    chapter = chapters()[COURSE[0]]
    listed = json.loads(FRIENDLY_FILE.read_bytes())[chapter.idea]
    assert evidence(chapter.deal, chapter.idea, ATTEMPTS).decided == listed["decided"] > 0
