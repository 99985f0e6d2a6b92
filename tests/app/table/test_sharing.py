from datetime import date

import pytest

from josephine import Game, PositionError, deal, solve
from josephine.deals.dailies import Daily
from josephine.formats.links import link_to, linked_game, linked_layout, solution_text, typed_game
from josephine.store import games
from tests.support.play import open_shared, play, turn, win
from tests.support.positions import NEARLY_WON


def played(variant):
    game = Game(deal(7, variant))
    for _ in range(30):
        game.play(game.position.legal_moves()[-1])
    return game


@pytest.mark.parametrize("variant", ["josephine", "indian", "sixty-thieves"])
def test_a_link_carries_a_layout_and_its_steps(variant):
    game = played(variant)
    game.undo()
    link = link_to(game, None)
    copy = linked_game(linked_layout(link["layout"], link["variant"]), link["moves"])
    assert (copy.positions[0], copy.steps) == (game.positions[0], game.steps[:-1])


def test_a_shared_layout_spells_out_no_card_and_a_plain_link_still_opens():
    start = deal(7, "indian")
    assert link_to(Game(start), None)["layout"].isalnum()
    plain = start.to_text().translate(str.maketrans("<> \n", "()_."))
    assert linked_layout(plain, "indian") == start


@pytest.mark.parametrize("cut", range(1, 9))
def test_a_shared_layout_that_was_cut_short_is_refused(cut):
    with pytest.raises(PositionError):
        linked_layout(link_to(Game(deal(7)), None)["layout"][: -10 * cut - cut % 4], "josephine")


def test_a_solution_reads_back_with_its_moves_to_redo():
    game = typed_game(solution_text(deal(7), solve(deal(7)).moves), None)
    assert (game.position, game.positions[-1].is_won) == (deal(7), True)


@pytest.mark.parametrize("moves", ["s.1-2", "s.hello", "s._"])
def test_a_move_that_cannot_be_played_is_named(moves):
    with pytest.raises(PositionError, match="move 2"):
        linked_game(deal(7), moves)


def test_a_links_moves_are_not_the_players_own(table):
    game = open_shared(table, played("maria"), 7)
    assert (game["moves"], game["practice"], game["begun"]) == (30, True, False)
    assert not open_shared(table, Game(deal(8)))["practice"]


@pytest.mark.parametrize(("game", "number"), [(played("maria"), 7), (Game(deal(8)), None)])
def test_a_link_or_layout_brought_again_shows_what_it_says_and_offers_the_later_game(
    table, game, number
):
    first = open_shared(table, game, number)
    assert open_shared(table, game, number) == first
    play(table, first, "s")
    again = open_shared(table, game, number)
    assert (again["piles"], again["played_on"]) == (first["piles"], first["id"])
    assert open_shared(table, game, number) == again
    assert table.resume(first["id"])["moves"] == game.cursor + 1


def test_a_link_that_was_only_looked_through_goes_back_to_what_it_says(table):
    first = open_shared(table, played("maria"), 7)
    table.playing.undo(turn(first), 12)
    again = open_shared(table, played("maria"), 7)
    assert (again["id"], again["piles"], "played_on" in again) == (
        first["id"],
        first["piles"],
        False,
    )


def test_a_layout_that_was_won_is_dealt_afresh(table):
    for _ in range(3):
        assert play(table, open_shared(table, Game(NEARLY_WON)), "1-f")["status"] == "won"


def test_a_game_has_a_greatest_length(table, monkeypatch):
    monkeypatch.setattr(games, "MOST_STEPS", 2)
    game = play(table, table.resume(), "s", "s")
    with pytest.raises(games.GameTooLongError):
        play(table, game, "s")
    assert table.playing.undo(turn(game))["moves"] == 1
    for moves in ("s." * 100_001, "s_" * 200_000):
        with pytest.raises(games.GameTooLongError, match="at most"):
            linked_game(deal(7), moves)


def test_a_challenge_finds_only_a_counted_win_of_the_same_game(table):
    game = play(table, table.open_deal(None, "7"), "s")
    open_shared(table, linked_game(NEARLY_WON, "1-f"), 7)
    assert table.open_win("josephine", 7, None) is None
    won = win(table, table.playing.undo(turn(game)))
    assert table.open_win("josephine", 7, None)["id"] == won["id"]
    assert table.record_of(won["id"]).undos == 1
    assert table.open_win("maria", 7, None) is None
    # That daily's medal is still to be earned.
    assert table.open_win("josephine", 7, Daily(date(2026, 12, 26), "easy")) is None
