"""The statistics, the list of past games, the card of the day, and what follows a game."""

import re
from contextlib import suppress
from datetime import timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from josephine.app.records.level_offer import LevelOffer, taking_level_offer
from josephine.app.records.statistics import Statistics, computing_statistics
from josephine.app.records.today import Today, reading_today
from josephine.app.records.win import Win, reading_win
from josephine.app.routes.bodies import DayText, EmptyBody, VariantId, day_in, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.formats.saved_game import MinutesEast
from josephine.formats.schema import Limits
from josephine.store import games
from josephine.store.results.history import PastGame, Selection, past_games
from josephine.store.settings import save_settings
from josephine.work import Work

# zoneinfo imports the parts of a name as packages, so names such as "__init__/x" must not reach it.
_ZONE_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_+-]*(/[A-Za-z][A-Za-z0-9_+-]*)*")

routes = Routes()


@request_body
class DayBody:
    date: DayText  # today, on the player's device
    minutes_east: MinutesEast = 0
    zone: Annotated[str, Limits(maxLength=64)] | None = None

    @property
    def players_zone(self) -> tzinfo:
        """Return the named zone, which knows its summer time, or else today's fixed offset."""
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            if self.zone and _ZONE_NAME.fullmatch(self.zone):
                return ZoneInfo(self.zone)
        return timezone(timedelta(minutes=self.minutes_east))


@request_body
class StatisticsBody:
    variant: VariantId


@request_body
class AfreshBody:
    afresh: bool


@request_body
class TodayBody(DayBody):
    month: DayText | None = None  # any day of it. By default, this month


@request_body
class HistoryBody:
    shelf: Selection = "all"
    before: Annotated[int, Limits(minimum=0, maximum=2**53)] | None = None


@routes.at("statistics")
def variant_statistics(services: Services, body: StatisticsBody) -> Work[Statistics]:
    return computing_statistics(services.database, body.variant)


@routes.at("statistics/afresh")
def start_afresh(services: Services, body: AfreshBody) -> None:
    """Leave the games so far out of the statistics, or count them all again. None is deleted."""
    save_settings(services.database, {"statistics_since": games.now() if body.afresh else None})


@routes.at("today")
def today(services: Services, body: TodayBody) -> Work[Today]:
    """Return the streak, and how each daily of a month went."""
    day = day_in(body.date)
    month = day_in(body.month, "month") if body.month else day
    return reading_today(services.database, day, month.replace(day=1), body.players_zone)


@routes.at("games/{game_id}/win")
def win(services: Services, game_id: str, body: DayBody) -> Work[Win | None]:
    """Set the game's win beside the player's others. Null if it has none that counts."""
    record = services.table.record_of(game_id)
    return reading_win(services.database, record, day_in(body.date), body.players_zone)


@routes.at("games/{game_id}/level-offer")
def level_offer(services: Services, game_id: str, body: EmptyBody) -> Work[LevelOffer | None]:
    """Offer another level, after a run of losses or wins. Each run brings one offer."""
    return taking_level_offer(services.database, game_id)


@routes.at("history")
def history(services: Services, body: HistoryBody) -> Work[list[PastGame]]:
    """Return a page of past games, the last played first."""
    return past_games(services.database, body.shelf, body.before)
