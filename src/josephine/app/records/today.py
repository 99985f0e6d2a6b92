"""The card of the day: how each daily went, the streak, and a month of the garden."""

from datetime import date, timedelta, tzinfo
from typing import Literal, TypedDict

from josephine.app.records.garden import MEDALS, WELL_KEPT, Garden, Medal, Plant, reading_garden
from josephine.app.records.streak import DayStreak
from josephine.rules.levels import LEVELS, Level
from josephine.rules.score import Standing, full_score
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.store.database import Database
from josephine.store.results.dailies import DailyGame
from josephine.store.results.history import finding_standing
from josephine.store.settings import load_settings
from josephine.work import Work

_LONGEST_MONTH = 31


class DailyResult(TypedDict):
    level: Level
    medal: Medal  # that it earns
    game: str | None  # the id of its best win, or else of the try under way
    standing: Standing | Literal["new", "won"]
    home: int
    cards: int
    won_ms: int | None
    won_moves: int | None
    hints: int
    assisted: bool
    second_try: bool
    late: bool  # it was won after its day


class Day(TypedDict):
    date: str
    plant: Plant | None
    counts: bool  # for the streak
    dailies: list[DailyResult]


class Today(TypedDict):
    streak: DayStreak
    next: Level | None  # today's daily to play now
    days: list[Day]  # the whole month
    well_kept: int  # a month earns a keepsake with a bloom or a bud on this many days
    keepsakes: int  # how many months have


def usual_level(database: Database) -> Level:
    level = load_settings(database).level
    return LEVELS[-1] if level == "any" else level


def reading_today(database: Database, today: date, month: date, zone: tzinfo) -> Work[Today]:
    """Read the streak, and the dailies of the month that begins on the day `month`."""
    garden, _ = yield from reading_garden(database, zone)
    days = []
    for day in (month + timedelta(offset) for offset in range(_LONGEST_MONTH)):
        if day.month != month.month:
            break
        dailies = []
        for level in LEVELS:
            game = garden.game_of(day, level)
            dailies.append((yield from _finding_result(database, level, game, garden)))
        plant, counts = garden.plant_of(day), garden.counts(day)
        days.append(Day(date=str(day), plant=plant, counts=counts, dailies=dailies))
    return Today(
        streak=garden.streak(today),
        next=garden.next_level(today, usual_level(database)),
        days=days,
        well_kept=WELL_KEPT,
        keepsakes=garden.well_kept_months(),
    )


def _finding_result(
    database: Database, level: Level, game: DailyGame | None, garden: Garden
) -> Work[DailyResult]:
    cards = full_score(DEFAULT_VARIANT)
    standing: Standing | Literal["new", "won"] = "new"
    if game:
        standing = "won" if game.won_at else (yield from finding_standing(database, game.id))
    return DailyResult(
        level=level,
        medal=MEDALS[level],
        game=game.id if game else None,
        standing=standing,
        home=cards if standing == "won" else game.score if game else 0,
        cards=cards,
        won_ms=game.won_ms if game else None,
        won_moves=game.won_moves if game else None,
        hints=game.hints if game else 0,
        assisted=bool(game and game.assisted),
        second_try=bool(game and game.second_try),
        late=bool(game and garden.is_late(game)),
    )
