"""What showing up earns: buds, days in a row and keepsakes."""

import random
from datetime import date, timedelta

import pytest

from josephine.app.puzzles import tries
from josephine.deals.puzzles.collection import daily_puzzle
from josephine.store import games
from tests.support.client import Client
from tests.support.play import play, position_of
from tests.support.positions import NEARLY_WON, TWO_TRAP
from tests.support.puzzles import solve

DAY = "2027-03-10"


@pytest.fixture
def clock(monkeypatch):
    return lambda when: monkeypatch.setattr(games, "now", lambda: f"{when}:00+00:00")


def end(client, day, is_won=False, east=0):
    position, source = (NEARLY_WON, "1") if is_won else (TWO_TRAP, "7")
    game = client.lay_out(position, str(day), "easy")
    return client.turn(game, "play", source=source, target="f", minutes_east=east)


def seen(client, day=DAY, **body):
    card = client.get("today", date=day, **body)
    return card["days"][int(day[-2:]) - 1]["plant"], card["streak"]["days"]


def test_a_beginners_month_is_a_full_bed_a_streak_and_a_keepsake(client, clock):
    days = [date(2027, 3, 1) + timedelta(number) for number in range(31)]
    for day in days:
        clock(f"{day}T18:00")
        if day.day != 14:
            end(client, day, is_won=day.day % 3 == 0)
        card = client.get("today", date=str(day))
        played = day.day - (day.day >= 14)
        assert (card["streak"]["days"], card["keepsakes"]) == (played, played >= 20)
    plants = [day["plant"] for day in card["days"]]
    assert (plants.count("bloom"), plants.count("bud"), plants[13]) == (10, 20, None)
    later = client.get("today", date="2028-01-01", month="2027-03-01")
    assert (later["days"], later["keepsakes"], later["streak"]["best"]) == (card["days"], 1, 30)


def test_a_daily_counts_at_its_end_and_nothing_done_later_takes_that_away(client, clock):
    clock(f"{DAY}T20:00")
    client.turn(client.get("daily", date=DAY, level="hard"), "play", source="s")
    assert seen(client) == ("shoot", 0)
    lost = end(client, DAY)
    assert seen(client) == seen(client, minutes_east=600) == ("bud", 1)
    game = client.turn(lost, "undo")
    assert seen(client) == ("bud", 1)
    assert client.post(f"games/{game['id']}/delete", {})[0] == 422
    clock("2027-03-15T12:00")
    client.turn(client.turn(game, "play", source="w"), "finish")
    assert seen(client) == ("bloom", 1)


def test_a_missed_day_played_later_gets_its_bud_but_mends_no_streak(client, clock):
    clock("2027-03-11T12:00")
    end(client, DAY)
    assert seen(client) == ("bud", 0)


def test_the_puzzle_of_the_day_is_a_bud_and_is_in_the_statistics(client, monkeypatch):
    monkeypatch.setattr(tries, "now", lambda: f"{DAY}T12:00:00+00:00")
    solve(client, daily_puzzle(date.fromisoformat(DAY)))
    assert seen(client) == ("bud", 1)
    assert client.get("statistics", variant="josephine")["puzzles"]["solved"] == 1


def lose_todays_hard_deal(table):
    """Draw the whole stock, then move at random."""
    game, chance = table.open_daily(date.fromisoformat(DAY), "hard"), random.Random(1)
    for _ in range(300):
        legal = position_of(table, game).legal_moves()
        move = "s" if game["moves"] < 72 else str(chance.choice(legal))
        game = play(table, game, move)
        if game["status"] != "playing":
            return game
    pytest.fail("the game came to no end")


def test_an_export_carries_a_bud_and_an_older_save_gets_its_own(client, table, clock, other):
    clock(f"{DAY}T12:00")
    lost = lose_todays_hard_deal(table)
    client.database.execute("UPDATE games SET ended_at = NULL, standing = NULL, score = NULL")
    clock("2027-06-01T12:00")
    assert seen(client) == ("bud", 1)
    client.turn(client.turn(lost, "restart"), "play", source="s")
    elsewhere = Client(other, None)
    assert elsewhere.post("import", client.get("export")["text"].encode())[0] == 200
    assert seen(elsewhere) == ("bud", 1)
