from datetime import UTC, datetime, timedelta

import pytest

from josephine import deal
from josephine.store import games
from josephine.store.games import GameStore
from josephine.store.results.history import PAGE, past_games
from josephine.work import finish
from tests.support.client import Client
from tests.support.deal_seven import WIN
from tests.support.play import play, statistics, take_hint, turn, win
from tests.support.positions import TWO_TRAP

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)


def figures(database, deals="all"):
    return statistics(database, "josephine")["figures"][deals]


def record(database, results, days_ago=0, level=None, daily=None, first_deal=1):
    """A letter for each game: Clean win, win with Undo, Assisted win, or Lost."""
    when = (NOW - timedelta(days_ago)).isoformat()
    with database.transaction():
        for number, result in enumerate(results, 1):
            won = (when, 1000 * number, 100 + number) if result != "L" else (None,) * 3
            database.execute(
                "UPDATE games SET started_at = ?, undos = ?, assisted = ?,"
                " won_at = ?, won_ms = ?, won_moves = ? WHERE id = ?",
                *(when, result == "U", result == "A", *won),
                GameStore(database).create(deal(1), first_deal + number, level, daily).id,
            )


def test_a_game_counts_once_from_its_first_move(table, database):
    game = table.open_deal(None, "7")
    table.playing.restart(turn(table.open_deal(None, "8")))
    assert figures(database)["played"] == 0
    won = win(table, game, elapsed_ms=60_000)
    once = figures(database)
    assert (once["played"], once["won"], once["clean"]) == (1, 1, 1)
    assert (once["best_ms"], once["fewest_moves"]) == (60_000, len(WIN))

    again = table.playing.redo(turn(table.playing.undo(turn(won, 90_000))))
    table.help.coached_game(turn(again))
    play(table, table.playing.undo(turn(again)), WIN[-1])
    assert figures(database) == once


@pytest.mark.parametrize(
    "help_used",
    [
        lambda table, game: table.playing.undo(turn(game)),
        lambda table, game: table.playing.restart(turn(game)),
        lambda table, game: table.help.coached_game(turn(game)),
        take_hint,
    ],
)
def test_any_undo_or_help_sets_a_win_apart(table, database, help_used):
    help_used(table, play(table, table.open_deal(None, "7"), WIN[0]))
    game = table.resume()
    play(table, game, *WIN[game["moves"] :])
    assert (figures(database)["won"], figures(database)["clean"]) == (1, 0)


def test_looking_back_is_no_undo(table, database):
    game = play(table, table.open_deal(None, "7"), *WIN[:5])
    table.look(turn(game), 0)
    play(table, game, *WIN[5:])
    assert figures(database)["clean"] == 1


def test_streaks_and_records(database):
    record(database, "ACUCLUC")
    assert figures(database) == {
        **{"played": 7, "won": 6, "clean": 3, "streak": 2, "best_streak": 4},
        **{"best_ms": 2000, "median_ms": 4000, "fewest_moves": 102, "average_score": 89.1},
    }


def test_an_unfinished_game_breaks_a_streak_only_once_another_is_begun(table, database):
    record(database, "CCL", days_ago=400)
    game = table.open_deal(None, None)
    assert figures(database)["streak"] == 2
    play(table, game, "s")
    assert figures(database)["streak"] == 0


def test_a_damaged_date_does_not_spoil_the_rest(database):
    record(database, "C")
    database.execute("UPDATE games SET started_at = 'junk'")
    record(database, "C")
    assert figures(database)["won"] == 1


def test_levels_and_other_variants_stand_apart(database):
    record(database, "CC", level="easy")
    record(database, "C", level="hard", daily="2027-03-01")
    record(database, "L", level="hard", daily="2027-03-02")
    record(database, "LLC")
    counts = [figures(database, deals) for deals in ("all", "easy", "hard", "any")]
    assert [(each["played"], each["won"]) for each in counts] == [(7, 4), (2, 2), (2, 1), (3, 1)]
    maria = statistics(database, "maria")
    assert maria["figures"]["all"]["played"] == 0


def skill(database):
    return statistics(database, "josephine")["skill"]


def test_skill_rests_on_first_tries_at_a_level_and_takes_help_for_no_win(database, other):
    record(database, "CUALCL", days_ago=3, level="medium")
    record(other, "CCLLCL", days_ago=3, level="medium")
    record(other, "CCCCCC", days_ago=2, level="medium")
    record(other, "CCC", days_ago=1, first_deal=100)
    record(database, "L", first_deal=200)
    assert skill(database) == skill(other)
    assert (skill(other)["games"], skill(other)["points"]) == (6, pytest.approx(50, abs=1))


def test_a_game_that_was_won_on_coming_back_to_it_is_no_sign_of_progress(database):
    record(database, "CL" * 20, days_ago=3, level="easy")
    database.execute("UPDATE games SET won_at = ? WHERE won_at", NOW.isoformat())
    database.execute("UPDATE games SET started_at = printf('2027-03-01T10:%02d:00+00:00', rowid)")
    assert skill(database)["trend"] == "unclear"
    record(database, "C" * 30, level="easy", first_deal=100)
    assert skill(database)["trend"] == "up"


def test_statistics_start_afresh_and_come_back_and_the_garden_stays(client, other, monkeypatch):
    def shown(client):
        return client.get("statistics", variant="josephine")

    record(client.database, "LLLLC", level="easy", daily="2027-03-10")
    client.database.execute("UPDATE games SET mistake = 'keep_a_gap' WHERE won_at IS NULL")
    before, garden = shown(client), client.get("today", date="2027-03-10")
    assert before["ideas"] == [{"idea": "keep_a_gap", "games": 4}]
    monkeypatch.setattr(games, "now", lambda: "2027-03-10T13:00:00+00:00")
    client.get("statistics/afresh", afresh=True)
    record(client.database, "C", days_ago=-1, first_deal=100)
    fresh = shown(client)
    assert (fresh["figures"]["all"]["played"], fresh["skill"], fresh["ideas"]) == (1, None, [])
    assert client.get("today", date="2027-03-10") == garden
    elsewhere = Client(other, None)
    assert elsewhere.post("import", client.get("export")["text"].encode())[0] == 200
    assert shown(elsewhere)["since"] == fresh["since"] == "2027-03-10T13:00:00+00:00"
    client.get("statistics/afresh", afresh=False)
    assert shown(client)["figures"]["easy"] == before["figures"]["easy"]
    assert client.post("settings", {"statistics_since": "yesterday"})[0] == 400


def test_lessons_and_layouts_are_no_part_of_the_statistics(table, database):
    play(table, table.open_lesson(4), "s", "w-1", "s")
    with database.transaction():
        GameStore(database).create(TWO_TRAP, None)
    play(table, table.resume(), "w-f")
    assert figures(database)["played"] == 0
    assert [game["deal"] for game in finish(past_games(database, "all", None))] == [None]


def test_past_games_come_a_page_at_a_time_the_last_played_first(table, database):
    record(database, "L" * PAGE + "UAC")
    table.open_deal(None, None)
    first = finish(past_games(database, "all", None))
    rest = finish(past_games(database, "all", first[-1]["recency"]))
    assert [game["result"] for game in first[:4]] == ["clean", "assisted", "won", "unfinished"]
    assert (len(first), len({game["id"] for game in first + rest})) == (PAGE, PAGE + 3)
    assert len(finish(past_games(database, "won", None))) == 3
    assert {game["result"] for game in finish(past_games(database, "unfinished", None))} == {
        "unfinished"
    }


def test_playing_on_from_inside_a_win_keeps_the_win_and_counts_nothing_more(table, database):
    won = win(table)
    once = figures(database)
    branch = play(table, table.playing.undo(turn(won), len(WIN) - 1), "s")
    assert (branch["practice"], branch["moves"], branch["steps"]) == (True, 2, 2)
    assert table.resume()["id"] == branch["id"] != won["id"]
    assert play(table, table.playing.undo(turn(branch)), *WIN[1:])["status"] == "won"
    assert figures(database) == once
    assert (table.resume(won["id"])["status"], table.resume()["moves"]) == ("won", len(WIN))
