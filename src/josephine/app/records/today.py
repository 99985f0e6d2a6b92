"""The card of the day: how each daily went, the streak, and a month of medals."""

from datetime import date, timedelta, tzinfo
from typing import Literal, TypedDict

from josephine.app.records.medals import MEDALS, DayStreak, Medal, Medals
from josephine.rules.levels import LEVELS, Level
from josephine.rules.score import Standing, full_score
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.store.database import Database
from josephine.store.results.dailies import DailyGame, daily_games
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
    medal: Medal | None  # of the hardest daily won
    late: bool  # every win came after the day
    dailies: list[DailyResult]


class Today(TypedDict):
    streak: DayStreak
    next: Level | None  # today's daily to play now
    days: list[Day]  # the whole month


def usual_level(database: Database) -> Level:
    level = load_settings(database).level
    return LEVELS[-1] if level == "any" else level


def reading_today(database: Database, today: date, month: date, zone: tzinfo) -> Work[Today]:
    """Read the streak, and the dailies of the month that begins on the day `month`."""
    games = daily_games(database, f"{month:%Y-%m}", f"{today - timedelta(1):%Y-%m}")
    yield 0
    medals = Medals(zone)
    yield from medals.adding(games)
    # The game that opening the daily would resume.
    tries = {(game.day, game.level): game for game in games if not game.won_at}
    days = []
    for day in (month + timedelta(offset) for offset in range(_LONGEST_MONTH)):
        if day.month != month.month:
            break
        dailies = []
        for level in LEVELS:
            game = medals.win(day, level) or tries.get((str(day), level))
            dailies.append((yield from _finding_result(database, level, game, medals)))
        medal = medals.best_of(day)
        is_late = medal is not None and not medals.is_on_time(day)
        days.append(Day(date=str(day), medal=medal, late=is_late, dailies=dailies))
    next_level = medals.next_level(today, usual_level(database))
    return Today(streak=medals.streak(today), next=next_level, days=days)


def _finding_result(
    database: Database, level: Level, game: DailyGame | None, medals: Medals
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
        late=bool(game and medals.is_late(game)),
    )
