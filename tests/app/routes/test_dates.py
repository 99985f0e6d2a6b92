from datetime import UTC, date, datetime

import pytest

from josephine.app.routes.records import DayBody
from josephine.deals.catalogue import daily_deal


def test_a_shared_daily_deal_keeps_its_date_if_it_is_that_days_deal(client):
    game = client.turn(
        client.post("daily", {"date": "2027-03-08", "level": "hard"})[1], "play", source="s"
    )
    link = client.turn(game, "link")
    assert link["daily"] == "2027-03-08"
    assert client.post("link", link)[1]["daily"] == "2027-03-08"
    number = str(daily_deal(date(2027, 3, 9), "hard"))
    for claimed in ("2027-03-10", "soon"):
        assert client.post("deal", {"deal": number, "daily": claimed})[1]["daily"] is None
    assert client.post("deal", {"deal": number, "daily": "2027-03-09"})[1]["daily"] == "2027-03-09"


@pytest.mark.parametrize(
    ("zone", "hour"),
    [
        *(("Europe/Berlin", 13), ("Etc/GMT+3", 9), ("America/Port-au-Prince", 7), (None, 14)),
        *((name, 14) for name in ("Atlantis", "../x", "Europe", "__init__/x", "Europe/__init__/x")),
        *((name, 14) for name in ("__init__.py", "__pycache__/x", "zone.tab", "UTC/x", "a\0", "/")),
    ],
)
def test_a_named_zone_knows_winter_time_and_any_other_keeps_todays_offset(zone, hour):
    body = DayBody(date="2027-01-01", minutes_east=120, zone=zone)
    assert datetime(2027, 1, 5, 12, tzinfo=UTC).astimezone(body.players_zone).hour == hour
