"""Scores, lost games, wins that the coach played out, and the offer of another level."""

from datetime import date

import pytest

from josephine import Move, advise
from josephine.app.records.level_offer import taking_level_offer
from josephine.rules.score import cards_home
from josephine.store.games import GameStore
from josephine.store.results.dailies import reading_daily_games
from josephine.store.results.history import PAGE, past_games
from josephine.store.settings import load_settings, save_settings
from josephine.work import finish
from tests.support.deal_seven import WIN
from tests.support.many_games import send
from tests.support.play import play, position_of, statistics, turn, win
from tests.support.positions import NEARLY_WON, TWO_TRAP

TRAP_WIN = ("w-f", "1-7", "3-8", "5-1")


def dealt(table, database, position, level=None):
    with database.transaction():
        GameStore(database).create(position, 1, level)
    return table.resume()


def listed(database, shelf="all"):
    return [(game["result"], game["score"]) for game in finish(past_games(database, shelf, None))]


def take_level_offer(database, game_id):
    return finish(taking_level_offer(database, game_id))


def stats(database):
    return statistics(database, "josephine")


def watch(table, game, *moves):
    """As the page plays the coach's win."""
    for move in map(Move.parse, moves):
        table.help.coached_game(turn(game))
        target = None if move.source == "s" else move.target
        game = table.playing.play(turn(game), move.source, move.count, target, by="coach")
    return game


def forget_what_was_worked_out(database):
    database.execute("UPDATE games SET score = NULL, standing = NULL, best_score = 0")


def test_a_dead_end_is_lost_with_its_score_until_it_is_taken_back(table, database):
    lost = play(table, dealt(table, database, TWO_TRAP), "7-f")
    assert lost["score"] == {"home": 68, "best": 68, "cards": 104}
    assert (listed(database), listed(database, "unfinished")) == ([("lost", 68)], [])
    taken_back = table.playing.undo(turn(lost))
    assert taken_back["score"] is None
    assert listed(database, "unfinished") == [("unfinished", 67)]

    assert play(table, taken_back, *TRAP_WIN)["score"]["home"] == 104
    again = play(table, table.open_again(lost["id"]), "7-f")
    assert again["score"] == {"home": 68, "best": 104, "cards": 104}


def test_a_loss_ends_the_streak_and_keeps_its_score_through_a_restart(table, database):
    win(table)
    lost = play(table, dealt(table, database, TWO_TRAP), "7-f")
    assert stats(database)["figures"]["all"]["streak"] == 0
    restarted = table.playing.restart(turn(lost))
    assert listed(database)[0] == ("lost", 68)
    assert stats(database)["figures"]["all"]["average_score"] == (104 + 68) / 2
    play(table, restarted, "w-f")
    assert stats(database)["figures"]["all"]["streak"] == 1


def test_the_best_score_outlives_the_moves_that_made_it(table, database):
    far = play(table, table.open_deal(None, "7"), *WIN[:150])
    best = cards_home(position_of(table, far))
    game = play(table, table.playing.restart(turn(far)), *["s"] * 72)
    while game["status"] == "playing":
        moves = position_of(table, game).legal_moves()
        game = play(table, game, str(moves[game["moves"] % len(moves)]))
    assert game["score"]["home"] < game["score"]["best"] == best


def test_games_from_older_saves_get_their_standing_and_score(table, database):
    play(table, dealt(table, database, TWO_TRAP), "w-f")
    for _ in range(PAGE + 1):
        play(table, dealt(table, database, TWO_TRAP), "7-f")
    expected = [listed(database, shelf) for shelf in ("unfinished", "all")]
    forget_what_was_worked_out(database)
    assert [listed(database, shelf) for shelf in ("unfinished", "all")] == expected
    assert [len(games) for games in expected] == [1, PAGE]


def test_the_average_leaves_out_the_game_in_play(table, database):
    homes, first = [], table.open_deal(None, "7")
    for length in (10, 70, 120, len(WIN), 5):
        game = table.open_again(first["id"])
        game = play(table, game, *WIN[:length])
        homes.append(cards_home(position_of(table, game)))
        if length == 70:
            table.playing.restart(turn(game))
    for _ in ("as saved", "as worked out afresh"):
        shown = stats(database)
        assert shown["figures"]["all"]["average_score"] == round(sum(homes[:4]) / 4, 1)
        forget_what_was_worked_out(database)


def test_a_win_that_the_coach_played_out_is_no_win_here_or_after_an_import(table, database, other):
    own = play(table, table.open_deal(None, "7"), *WIN[:100])
    home = cards_home(position_of(table, own))
    watched = watch(table, own, *WIN[100:])
    watched = table.playing.redo(turn(table.playing.undo(turn(watched))))
    watched = play(table, table.playing.undo(turn(watched), 2), *WIN[-2:])
    assert (watched["status"], watched["watched"]) == ("won", True)
    assert watched["score"] == {"home": home, "best": home, "cards": 104}
    send(database, other)
    for saves in (database, other):
        figures = stats(saves)["figures"]["all"]
        assert (figures["played"], figures["won"], figures["streak"]) == (1, 0, 0)
        assert listed(saves) == [("watched", home)]

    assert not win(table, table.playing.restart(turn(watched)))["watched"]
    assert listed(database) == [("assisted", 104)]


def test_a_player_who_takes_over_from_the_coach_wins_with_its_help(table, database):
    game = watch(table, dealt(table, database, TWO_TRAP), *TRAP_WIN[:2])
    assert not play(table, game, *TRAP_WIN[2:])["watched"]
    assert listed(database) == [("assisted", 104)]


@pytest.mark.parametrize(
    ("level", "results", "offers"),
    [
        ("hard", "LLLLL", {3: "medium"}),
        ("medium", "LLWLLLWLLL", {6: "easy", 10: "easy"}),
        ("medium", "WWWWWW", {5: "hard"}),
        ("easy", "WWWWLWWWWW", {10: "medium"}),
        ("easy", "LLLL", {}),
        ("hard", "WWWWW", {}),
    ],
)
def test_another_level_is_offered_once_for_each_run(table, database, level, results, offers):
    save_settings(database, {"level": level})
    made = {}
    for number, result in enumerate(results, 1):
        position, move = (NEARLY_WON, "1-f") if result == "W" else (TWO_TRAP, "7-f")
        game = play(table, dealt(table, database, position, level), move)
        if offer := take_level_offer(database, game["id"]):
            made[number] = offer["level"]
        assert take_level_offer(database, game["id"]) is None
    assert made == offers
    assert load_settings(database).level == level


def test_a_game_is_a_loss_once_it_is_left_and_not_while_it_is_played(table, database):
    save_settings(database, {"level": "medium"})
    for _ in range(3):
        game = play(table, table.open_deal(None, None), "s")
    assert take_level_offer(database, game["id"]) is None
    offer = take_level_offer(database, table.open_deal(None, None)["id"])
    assert offer == {"level": "easy", "after": "losses", "games": 3}


def test_a_won_daily_keeps_its_level_through_an_export(table, database, other):
    day = date(2027, 2, 3)
    game = table.open_daily(day, "easy")
    while game["status"] != "won":
        game = play(table, game, str(advise(position_of(table, game))))
    send(database, other)
    dailies = finish(reading_daily_games(other))
    assert [(won.day, won.level) for won in dailies] == [(str(day), "easy")]
