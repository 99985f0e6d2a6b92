"""Opening a game."""

from datetime import date
from typing import Annotated, TypedDict

from josephine.app.routes.bodies import DayText, VariantId, day_in, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.lessons import LESSONS
from josephine.app.table.snapshot import Snapshot
from josephine.deals.dailies import Daily, daily_named
from josephine.formats.layout.reader import LONGEST_LAYOUT, layout_text
from josephine.formats.links import linked_layout, reading_linked_game, reading_typed_game
from josephine.formats.schema import Limits
from josephine.rules.deal import deal, deal_number
from josephine.rules.levels import Level
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.work import Work, part

_LARGEST_BODY = 2_000_000  # bytes: a browser's longest address
_REPLAY_SHARE = 0.8  # of the work of opening a link; the rest is saving it

routes = Routes()


@request_body
class ResumeBody:
    id: str | None = None


@request_body
class GameBody:
    id: str


@request_body
class DealBody:
    variant: VariantId | None = None
    deal: Annotated[str, Limits(examples=["7"])] | None = None
    daily: str | None = None
    today: DayText | None = None  # on the player's device. By default, on this machine
    challenged: bool = False  # the link has a friend's result, to set beside the player's own

    @property
    def named_daily(self) -> Daily | None:
        """Return the daily that the body names, if the deal is indeed one of that day's."""
        try:
            day, number = date.fromisoformat(self.daily or ""), deal_number(self.deal)
        except ValueError:
            return None
        return daily_named(day, self.variant or DEFAULT_VARIANT, number)


@request_body
class DailyBody:
    date: Annotated[str, Limits(pattern="^[0-9]{4}-[0-9]{2}-[0-9]{2}$", examples=["2027-01-31"])]
    level: Level


@request_body
class LessonBody:
    number: Annotated[int, Limits(minimum=1, maximum=len(LESSONS))]


@request_body
class LinkBody(DealBody):
    layout: str | None = None
    moves: str = ""


@request_body
class LayoutBody:
    text: str
    variant: VariantId | None = None


class Decoded(TypedDict):
    text: str


@routes.at("resume")
def resume(services: Services, body: ResumeBody) -> Snapshot:
    """Open that game if it exists, else the one played last, else the first deal."""
    return services.table.resume(body.id)


@routes.at("deal")
def open_deal(services: Services, body: DealBody, request_key: str) -> Snapshot:
    """Open that deal, resumed if it is unfinished, or with no number one of the chosen level.

    A challenge to a deal that the player has won opens that win.
    """
    table, daily = services.table, body.named_daily
    if body.challenged and body.deal:
        variant, number = body.variant or DEFAULT_VARIANT, deal_number(body.deal)
        if won := table.open_win(variant, number, daily):
            return won
    if daily:
        return table.open_daily(daily.day, daily.level)
    today = day_in(body.today, "today") if body.today else date.today()
    return table.open_deal(body.variant, body.deal, request_key, today)


@routes.at("view")
def view(services: Services, body: GameBody) -> Snapshot:
    """Return that game to look at. It does not become the one played last."""
    return services.table.view(body.id)


@routes.at("daily")
def open_daily(services: Services, body: DailyBody) -> Snapshot:
    day = day_in(body.date)
    return services.table.open_daily(day, body.level)


@routes.at("again")
def open_again(services: Services, body: GameBody) -> Snapshot:
    """Deal the same cards as a new game."""
    return services.table.open_again(body.id)


@routes.at("lesson")
def open_lesson(services: Services, body: LessonBody) -> Snapshot:
    return services.table.open_lesson(body.number)


@routes.at("link", _LARGEST_BODY)
def open_link(services: Services, body: LinkBody) -> Work[Snapshot]:
    if body.layout is not None:
        start, number, daily = linked_layout(body.layout, body.variant), None, None
    else:
        number, daily = deal_number(body.deal), body.named_daily
        start = deal(number, body.variant or DEFAULT_VARIANT)
    game = yield from part(reading_linked_game(start, body.moves), 0, _REPLAY_SHARE)
    return (yield from part(services.table.opening_shared(game, number, daily), _REPLAY_SHARE, 1))


@routes.at("layout", _LARGEST_BODY)
def open_layout(services: Services, body: LayoutBody) -> Work[Snapshot]:
    game = yield from part(reading_typed_game(body.text, body.variant), 0, _REPLAY_SHARE)
    return (yield from part(services.table.opening_shared(game), _REPLAY_SHARE, 1))


@routes.at("decode", 2 * LONGEST_LAYOUT)
def decode(body: bytes) -> Decoded:
    """A layout's file as text."""
    return Decoded(text=layout_text(body))
