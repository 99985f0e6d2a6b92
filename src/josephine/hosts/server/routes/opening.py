"""Opening a game."""

import datetime
from typing import Literal, TypedDict

from pydantic import Field

from josephine.app.table.lessons import LESSONS
from josephine.app.table.snapshot import Snapshot
from josephine.app.table.table import Table
from josephine.deals.dailies import Daily, daily_named
from josephine.formats.layout.reader import LONGEST_LAYOUT, layout_text
from josephine.formats.links import linked_game, linked_layout, typed_game
from josephine.hosts.server.api import Api
from josephine.hosts.server.wire import Body, Variant
from josephine.rules.deal import deal, deal_number
from josephine.rules.variants import DEFAULT_VARIANT

_LARGEST_BODY = 2_000_000  # bytes: a browser's longest address


class ResumeBody(Body):
    id: str | None = None


class GameBody(Body):
    id: str


class DealBody(Body):
    variant: Variant | None = None
    deal: str | None = Field(default=None, examples=["7"])
    daily: str | None = None

    @property
    def named_daily(self) -> Daily | None:
        """Only if the deal is indeed one of that day's."""
        try:
            day, number = datetime.date.fromisoformat(self.daily or ""), deal_number(self.deal)
        except ValueError:
            return None
        return daily_named(day, self.variant or DEFAULT_VARIANT, number)


class DailyBody(Body):
    date: datetime.date
    level: Literal["easy", "medium", "hard"] = "hard"


class LessonBody(Body):
    number: int = Field(ge=1, le=len(LESSONS))


class LinkBody(DealBody):
    layout: str | None = None
    moves: str = ""


class LayoutBody(Body):
    text: str
    variant: Variant | None = None


class Decoded(TypedDict):
    text: str


def add_routes(api: Api, table: Table) -> None:
    @api.at("/resume")
    def resume(body: ResumeBody) -> Snapshot:
        return table.resume(body.id)

    @api.at("/deal")
    def open_deal(body: DealBody, request_key: str) -> Snapshot:
        if daily := body.named_daily:
            return table.open_daily(daily.day, daily.level)
        return table.open_deal(body.variant, body.deal, request_key)

    @api.at("/view")
    def view(body: GameBody) -> Snapshot:
        return table.view(body.id)

    @api.at("/daily")
    def open_daily(body: DailyBody) -> Snapshot:
        return table.open_daily(body.date, body.level)

    @api.at("/again")
    def open_again(body: GameBody) -> Snapshot:
        return table.open_again(body.id)

    @api.at("/lesson")
    def open_lesson(body: LessonBody) -> Snapshot:
        return table.open_lesson(body.number)

    @api.at("/link", _LARGEST_BODY)
    def open_link(body: LinkBody) -> Snapshot:
        if body.layout is not None:
            start = linked_layout(body.layout, body.variant)
            return table.open_brought(linked_game(start, body.moves))
        number = deal_number(body.deal)
        start = deal(number, body.variant or DEFAULT_VARIANT)
        return table.open_brought(linked_game(start, body.moves), number, body.named_daily)

    @api.at("/layout", _LARGEST_BODY)
    def open_layout(body: LayoutBody) -> Snapshot:
        return table.open_brought(typed_game(body.text, body.variant))

    @api.at("/decode", 2 * LONGEST_LAYOUT)
    def decode(body: bytes) -> Decoded:
        return Decoded(text=layout_text(body))
