from datetime import UTC, date, datetime

import pytest

from josephine.deals.catalogue import daily_deal
from josephine.hosts.server.routes.household import StatisticsBody
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("saves")) as running:
        yield running


def test_a_request_sent_again_gets_its_first_answer_and_does_nothing(server):
    once = {"Idempotency-Key": "once"}
    game = server.post("deal", {}, **once)[1]
    assert server.post("deal", {}, **once)[1] == game != server.post("deal", {})[1]

    draw = f"games/{game['id']}/play", {"revision": 0, "source": "s"}
    assert server.post(*draw, **once) == server.post(*draw, **once)
    assert server.post("resume", {"id": game["id"]})[1]["moves"] == 1

    server.post("settings", {"theme": "night"}, **once)
    server.choose(theme="contrast")
    server.post("settings", {"theme": "night"}, **once)
    assert server.setup()["settings"]["theme"] == "contrast"


def test_a_shared_daily_deal_keeps_its_date_if_it_is_that_days_deal(server):
    game = server.turn(server.post("daily", {"date": "2027-03-08"})[1], "play", source="s")
    link = server.turn(game, "link")
    assert link["daily"] == "2027-03-08"
    assert server.post("link", link)[1]["daily"] == "2027-03-08"
    number = str(daily_deal(date(2027, 3, 9)))
    for claimed in ("2027-03-10", "soon"):
        assert server.post("deal", {"deal": number, "daily": claimed})[1]["daily"] is None
    assert server.post("deal", {"deal": number, "daily": "2027-03-09"})[1]["daily"] == "2027-03-09"


@pytest.mark.parametrize(
    ("zone", "hour"),
    [("Europe/Berlin", 13), ("Atlantis", 14), ("../x", 14), ("Europe", 14), (None, 14)],
)
def test_a_named_zone_knows_winter_time_and_any_other_keeps_todays_offset(zone, hour):
    body = StatisticsBody(variant="josephine", minutes_east=120, zone=zone)
    assert datetime(2027, 1, 5, 12, tzinfo=UTC).astimezone(body.players_zone).hour == hour
