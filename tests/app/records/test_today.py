"""Medals, the streak of days, and what a win is told."""

from datetime import date

import pytest

from josephine.deals.catalogue import daily_deal
from josephine.store import games
from tests.support.client import Client
from tests.support.positions import NEARLY_WON, TWO_TRAP

TODAY = "2027-03-10"


@pytest.fixture
def clock(monkeypatch):
    """Sets the time at which things are saved, in UTC."""
    return lambda when: monkeypatch.setattr(games, "now", lambda: f"{when}:00+00:00")


@pytest.fixture
def win(client, clock):
    def win(
        day=None,
        level="easy",
        at=None,
        seconds=60,
        east=0,
        before=lambda game: game,
        is_second_try=False,
    ):
        clock(at or f"{day or TODAY}T12:00")
        game = client.lay_out(NEARLY_WON, day, level)
        if not is_second_try:
            query = "UPDATE games SET deal = rowid + 1 WHERE id = ?"
            client.database.execute(query, game["id"])
        move = {"source": "1", "target": "f", "elapsed_ms": seconds * 1000, "minutes_east": east}
        return client.turn(before(game), "play", **move)

    return win


def card(client, day=TODAY, **body):
    return client.get("today", date=day, **body)


def medals(client, **body):
    """Return each day's best medal, and whether the day is left out of the streak."""
    return {
        int(day["date"][-2:]): (daily["medal"], not day["counts"])
        for day in card(client, **body)["days"]
        for daily in day["dailies"]
        if daily["standing"] == "won"
    }


def told(client, game):
    return client.get(f"games/{game['id']}/win", date=TODAY)


def test_a_day_shows_its_best_medal_and_how_each_daily_went(client, win):
    win("2027-03-08", "easy")
    win("2027-03-08", "hard")
    win("2027-02-28", "medium")
    win(TODAY, "easy", seconds=90)
    win(TODAY, "easy", seconds=70)
    client.turn(client.lay_out(TWO_TRAP, TODAY, "medium"), "play", source="7", target="f")
    assert medals(client) == {8: ("gold", False), 10: ("bronze", False)}
    assert medals(client, month="2027-02-11") == {28: ("silver", False)}
    assert len(card(client, month="2028-02-01")["days"]) == 29

    def results():
        dailies = card(client)["days"][9]["dailies"]
        return [(each["standing"], each["home"], each["won_ms"]) for each in dailies]

    hard = client.get("daily", date=TODAY, level="hard")
    assert results() == [("won", 104, 70_000), ("lost", 68, None), ("new", 0, None)]
    client.turn(hard, "play", source="s")
    assert results()[2][0] == "unfinished"
    assert card(client)["next"] == "medium"


def test_the_streak_waits_for_today_and_a_late_win_does_not_mend_it(client, win):
    for day in ("02-26", "02-27", "02-28", "03-01", "03-08", "03-09"):
        win(f"2027-{day}")
    assert card(client)["streak"] == {"days": 2, "best": 4, "has_today": False, "open_day": None}
    win("2027-03-07", "medium", at=f"{TODAY}T09:00")
    win("2027-03-08", "hard", at=f"{TODAY}T09:00")
    assert (medals(client)[7], medals(client)[8]) == (("silver", True), ("gold", False))
    win(TODAY)
    assert card(client)["streak"] == {"days": 3, "best": 4, "has_today": True, "open_day": None}
    assert card(client, "2027-03-12")["streak"]["days"] == 3
    assert card(client, "2027-03-13")["streak"]["days"] == 0


@pytest.mark.parametrize(
    ("begun", "won", "is_late"),
    [
        ("09T20:50", "09T21:20", False),  # midnight passes mid-game
        ("09T21:05", "09T21:20", True),
        ("09T12:00", "10T06:00", True),
        ("08T12:00", "08T12:30", False),  # from a friend who is a day ahead
    ],
)
def test_a_daily_is_late_by_the_players_midnight(client, win, clock, begun, won, is_late):
    def begin(game):
        games.GameStore(client.database).mark_started(game["id"])
        clock(f"2027-03-{won}")
        return game

    game = win("2027-03-09", at=f"2027-03-{begun}", east=180, before=begin)
    assert medals(client) == {9: ("bronze", is_late)}
    assert told(client, game)["award"] == {"medal": "bronze", "late": is_late, "days": 1 - is_late}


def test_travelling_and_moving_the_saves_change_no_medal(client, win, other):
    win("2027-03-09", at="2027-03-10T05:00", east=-480)
    win("2027-03-08", at="2027-03-08T20:00", east=None)
    elsewhere = Client(other, None)
    assert elsewhere.post("import", client.get("export")["text"].encode())[0] == 200
    # Only a win that was saved with no zone goes by today's.
    assert medals(client, minutes_east=540) == {8: ("bronze", True), 9: ("bronze", False)}
    assert other.execute("SELECT won_zone FROM games WHERE won_zone") == [(-480,)]


def test_a_win_is_set_beside_the_best_at_its_level(client, win):
    first = told(client, win(seconds=100))
    assert first["time"] == {"value": 100_000, "best": None, "is_record": False}
    win(level="medium", seconds=10)
    slower = told(client, win(seconds=120))
    assert (slower["time"]["best"], slower["time"]["is_record"]) == (100_000, False)
    assert slower["moves"] == {"value": 1, "best": 1, "is_record": False}
    assert (slower["streak"], slower["award"], slower["hints"]) == (3, None, 0)

    def coached(game):
        games.GameStore(client.database).count_hint(game["id"], NEARLY_WON)
        games.GameStore(client.database).mark_assisted(game["id"])
        return game

    client.turn(client.lay_out(TWO_TRAP), "play", source="7", target="f")
    faster = told(client, win(seconds=80))
    assert (faster["time"]["is_record"], faster["streak"]) == (True, 1)
    helped = told(client, win(seconds=5, before=coached))
    assert (helped["time"]["is_record"], helped["hints"]) == (False, 1)


def test_next_comes_todays_daily_then_the_rest_of_a_day_then_the_level_above(client, win):
    def next_after(*daily, **how):
        game = told(client, win(*daily, **how))["next"]
        return game and (game["daily"], game["level"])

    assert next_after() == (TODAY, "easy")
    assert next_after("2027-03-01", "medium") == (TODAY, "medium")
    assert next_after(TODAY, "medium") == (TODAY, "hard")
    assert next_after("2027-03-01", "hard") == ("2027-03-01", "easy")
    assert next_after() == (None, "medium")
    assert next_after(level="hard") is None
    assert next_after(TODAY, "hard") == (TODAY, "easy")
    assert next_after(TODAY, "easy") is None
    assert card(client)["next"] is None


def test_only_a_counted_win_is_told_anything(client):
    assert told(client, client.get("deal", deal="7")) is None
    layout = client.get("layout", text=NEARLY_WON.to_text())
    assert told(client, client.turn(layout, "play", source="1", target="f")) is None
    assert client.post(f"games/{'0' * 16}/win", {"date": TODAY})[0] == 404


def test_odd_dates_are_refused_or_answered(client):
    for body in ({"date": "2027-02-30"}, {"date": TODAY, "month": "2027-13-01"}, {}):
        assert client.post("today", body)[0] == 400
    assert len(card(client, "9999-12-31")["days"]) == 31


@pytest.mark.parametrize(
    ("begun", "now", "open_day"),
    [
        ("02-28T20:50", "02-28T21:20", "2027-02-28"),
        ("02-28T20:50", "03-01T00:10", None),
        ("02-28T21:05", "02-28T21:20", None),
    ],
)
def test_after_midnight_the_streak_waits_for_a_game_that_can_keep_it(
    client, win, clock, begun, now, open_day
):
    win("2027-02-24")
    win("2027-02-26")
    win("2027-02-27")
    clock(f"2027-{begun}")
    game = client.turn(client.lay_out(TWO_TRAP, "2027-02-28", "easy"), "play", source="w")
    clock(f"2027-{now}")
    streak = card(client, "2027-03-01", minutes_east=180)["streak"]
    assert (streak["days"], streak["open_day"]) == (3 if open_day else 2, open_day)
    client.turn(game, "finish", minutes_east=180)
    streak = card(client, "2027-03-01", minutes_east=180)["streak"]
    assert (streak["days"], streak["open_day"]) == (4 if open_day else 2, None)


@pytest.mark.parametrize(
    ("day", "is_daily"),
    [(TODAY, True), ("2027-03-11", True), ("2026-12-26", True), ("2027-03-12", False)],
)
def test_a_dailys_number_opens_that_daily_unless_its_day_is_still_to_come(client, day, is_daily):
    number = str(daily_deal(date.fromisoformat(day), "medium"))
    game = client.get("deal", deal=number, today=TODAY)
    assert (game["daily"], game["level"]) == ((day, "medium") if is_daily else (None, None))
    client.turn(game, "play", source="s")
    assert client.get("deal", deal=number, today=TODAY)["id"] == game["id"]
    assert client.get("deal", deal=number, today=TODAY, variant="maria")["daily"] is None


def test_a_medal_shows_the_first_win_though_a_second_try_was_quicker(client, win):
    win(level="easy", seconds=300)
    first = win(TODAY, seconds=200, is_second_try=True)
    second = win(TODAY, seconds=50, at=f"{TODAY}T13:00", is_second_try=True)
    result = card(client)["days"][9]["dailies"][0]
    assert (result["game"], result["won_ms"], result["second_try"]) == (first["id"], 200_000, False)
    assert told(client, first)["time"]["is_record"]
    assert told(client, second)["time"] == {"value": 50_000, "best": 200_000, "is_record": False}


def test_a_won_daily_cannot_be_deleted_and_an_unwon_one_can(client, win):
    won = win(TODAY)
    begun = client.turn(client.get("daily", date=TODAY, level="hard"), "play", source="s")
    assert [game["in_garden"] for game in client.get("history")] == [0, 1]
    assert client.post(f"games/{won['id']}/delete", {})[0] == 422
    client.get(f"games/{begun['id']}/delete")
    assert (medals(client), card(client)["streak"]["days"]) == ({10: ("bronze", False)}, 1)
