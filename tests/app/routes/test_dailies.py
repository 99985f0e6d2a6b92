"""Three deals a day, each with its level."""

from datetime import date

from josephine.app.table import dealer
from josephine.deals.catalogue import daily_deal
from josephine.rules.levels import LEVELS
from josephine.store.settings import save_settings

DAY = date(2027, 2, 3)


def test_each_level_has_its_own_daily_which_keeps_its_name_when_shared(client):
    games = {level: client.post("daily", {"date": str(DAY), "level": level})[1] for level in LEVELS}
    assert [game["deal"] for game in games.values()] == [str(daily_deal(DAY, n)) for n in LEVELS]
    assert len({game["deal"] for game in games.values()}) == 3
    assert [game["level"] for game in games.values()] == ["easy", "medium", "hard"]

    for game in games.values():
        link = client.turn(client.turn(game, "play", source="s"), "link")
        shared = {name: link[name] for name in ("variant", "deal", "daily")}
        assert client.post("deal", shared)[1]["id"] == game["id"]
        with_moves = client.post("link", {**shared, "moves": link["moves"]})[1]
        assert (with_moves["daily"], with_moves["level"]) == (str(DAY), game["level"])
    assert client.post("daily", {"date": str(DAY), "level": "any"})[0] == 400


def test_a_blind_shuffle_is_never_a_dailys(table, database, monkeypatch):
    numbers = iter([*(daily_deal(DAY, level) for level in LEVELS), 10**12])
    monkeypatch.setattr(dealer, "random_deal_number", lambda: next(numbers))
    save_settings(database, {"level": "any"})
    assert table.open_deal(None, None)["deal"] == str(10**12)
