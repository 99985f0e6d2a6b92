"""Routes for the settings, the statistics, the list of past games and the offer of a level."""

from contextlib import suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta, timezone, tzinfo
from typing import TYPE_CHECKING, Any, TypedDict
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, create_model

from josephine.app.records.level_offer import LevelOffer, take_level_offer
from josephine.app.records.statistics import Statistics, statistics
from josephine.deals.catalogue import catalogue
from josephine.formats.settings import Settings
from josephine.hosts.server.api import Api
from josephine.hosts.server.wire import Body, Variant
from josephine.rules.cards import SUITS
from josephine.rules.variants import VARIANTS
from josephine.store.database import Database
from josephine.store.history import PastGame, Selection, has_played, past_games
from josephine.store.recovery.opening import Trouble
from josephine.store.settings import load_settings, save_settings
from josephine.work import finish

if TYPE_CHECKING:
    SettingsBody = Body
else:
    SettingsBody = create_model(
        "SettingsBody", __base__=Body, **{f.name: (f.type, f.default) for f in fields(Settings)}
    )


class StatisticsBody(Body):
    variant: Variant
    minutes_east: int = Field(default=0, gt=-24 * 60, lt=24 * 60)
    zone: str | None = Field(default=None, max_length=64)

    @property
    def players_zone(self) -> tzinfo:
        """Only a named zone knows when its clocks changed. Without one, today's offset serves."""
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            if self.zone:
                return ZoneInfo(self.zone)
        return timezone(timedelta(minutes=self.minutes_east))


class HistoryBody(Body):
    shelf: Selection = "all"
    before: int | None = Field(default=None, ge=0, le=2**53)


class VariantView(TypedDict):
    """Enough to explain a game and point out related cards. The server judges every move."""

    names: dict[str, str]  # by language
    columns: int
    depth: int
    decks: int
    face_down: int
    runs_move: bool
    goes_on: dict[str, str]  # for each suit, those that it may be built on
    levels: dict[str, int]  # how many deals each has


class Setup(TypedDict):
    variants: dict[str, VariantView]
    settings: dict[str, Any]
    has_played: bool
    trouble: dict[str, str] | None


def add_routes(api: Api, database: Database, trouble: Trouble | None) -> None:
    @api.at("/setup")
    def setup() -> Setup:
        return Setup(
            variants={name: _view_of(name) for name in VARIANTS},
            settings=asdict(load_settings(database)),
            has_played=has_played(database),
            trouble=asdict(trouble) if trouble else None,
        )

    @api.at("/settings")
    def change_settings(body: SettingsBody) -> dict[str, Any]:
        # Only those named, so that two tabs do not undo each other's choices.
        save_settings(database, body.model_dump(exclude_unset=True))
        return asdict(load_settings(database))

    @api.at("/statistics")
    def variant_statistics(body: StatisticsBody) -> Statistics:
        return statistics(database, body.variant, datetime.now(body.players_zone))

    @api.at("/games/{game_id}/level-offer")
    def level_offer(game_id: str, body: Body) -> LevelOffer | None:
        return take_level_offer(database, game_id)

    @api.at("/history")
    def history(body: HistoryBody) -> list[PastGame]:
        return finish(past_games(database, body.shelf, body.before))


def _view_of(variant: str) -> VariantView:
    rules = VARIANTS[variant]
    return VariantView(
        names=dict(rules.names),
        columns=rules.columns,
        depth=rules.depth,
        decks=rules.decks,
        face_down=rules.face_down,
        runs_move=rules.runs_move,
        goes_on={s: "".join(onto for onto in SUITS if rules.suits_build(s, onto)) for s in SUITS},
        levels={level: len(numbers) for level, numbers in catalogue(variant).items()},
    )
