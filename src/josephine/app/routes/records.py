"""The statistics, the list of past games and the offer of another level."""

from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from josephine.app.records.level_offer import LevelOffer, taking_level_offer
from josephine.app.records.statistics import Statistics, computing_statistics
from josephine.app.routes.bodies import EmptyBody, VariantId, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.formats.schema import Limits
from josephine.store.results.history import PastGame, Selection, past_games
from josephine.work import Work

_MOST_MINUTES = 24 * 60 - 1

routes = Routes()


@request_body
class ZoneBody:
    minutes_east: Annotated[int, Limits(minimum=-_MOST_MINUTES, maximum=_MOST_MINUTES)] = 0
    zone: Annotated[str, Limits(maxLength=64)] | None = None

    @property
    def players_zone(self) -> tzinfo:
        """Only a named zone knows when its clocks changed. Without one, today's offset serves."""
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            if self.zone:
                return ZoneInfo(self.zone)
        return timezone(timedelta(minutes=self.minutes_east))


@request_body
class StatisticsBody(ZoneBody):
    variant: VariantId


@request_body
class HistoryBody:
    shelf: Selection = "all"
    before: Annotated[int, Limits(minimum=0, maximum=2**53)] | None = None


@routes.at("statistics")
def variant_statistics(services: Services, body: StatisticsBody) -> Work[Statistics]:
    return computing_statistics(services.database, body.variant, datetime.now(body.players_zone))


@routes.at("games/{game_id}/level-offer")
def level_offer(services: Services, game_id: str, body: EmptyBody) -> Work[LevelOffer | None]:
    """Another level to try, after a run of losses or wins. Each run brings one offer."""
    return taking_level_offer(services.database, game_id)


@routes.at("history")
def history(services: Services, body: HistoryBody) -> Work[list[PastGame]]:
    """A page of past games, the last played first."""
    return past_games(services.database, body.shelf, body.before)
