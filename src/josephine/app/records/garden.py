"""Work out what the player's days have earned: medals, plants and days in a row."""

from collections import Counter
from collections.abc import Set
from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Literal, TypeAlias

from josephine.app.records.streak import DayStreak, streak_of
from josephine.rules.levels import LEVELS, Level
from josephine.store import games
from josephine.store.database import Database
from josephine.store.puzzles import daily_puzzle_days
from josephine.store.results.dailies import DailyGame, reading_daily_games
from josephine.work import Work

Medal: TypeAlias = Literal["bronze", "silver", "gold"]
# A daily was won; a daily was played to its end, or the puzzle solved; a daily was only begun.
Plant: TypeAlias = Literal["bloom", "bud", "shoot"]

MEDALS: dict[Level, Medal] = {"easy": "bronze", "medium": "silver", "hard": "gold"}
WELL_KEPT = 20  # days of a month with a bloom or a bud

# A game that was begun on its day may run this far past midnight.
_GRACE = timedelta(hours=3)
_GAMES_A_SLICE = 300


class Garden:
    """The player's dailies and puzzles of the day, by their dates."""

    def __init__(self, zone: tzinfo, puzzle_days: Set[date]) -> None:
        self._zone = zone
        self._wins: dict[tuple[date, Level], DailyGame] = {}
        self._tries: dict[tuple[date, Level], DailyGame] = {}
        self._grown = set(puzzle_days)  # days with a bloom or a bud
        self._counted = set(puzzle_days)  # days that count for the streak

    def add(self, game: DailyGame) -> None:
        """Take in a game. Games must come in the order of play."""
        day = date.fromisoformat(game.day)
        if game.won_at:
            known = self._wins.get((day, game.level), game)
            self._wins[day, game.level] = min(known, game, key=self._shortcomings)
        else:
            self._tries[day, game.level] = game
        for end in filter(None, (game.won_at, game.ended_at)):
            self._grown.add(day)
            if self._is_on_time(game, end):
                self._counted.add(day)

    def game_of(self, day: date, level: Level) -> DailyGame | None:
        """Return the daily's best win, or else the game that opening it would resume."""
        return self._wins.get((day, level)) or self._tries.get((day, level))

    def plant_of(self, day: date) -> Plant | None:
        if any((day, level) in self._wins for level in LEVELS):
            return "bloom"
        if day in self._grown:
            return "bud"
        return "shoot" if any((day, level) in self._tries for level in LEVELS) else None

    def well_kept_months(self) -> int:
        months = Counter((day.year, day.month) for day in self._grown)
        return sum(days >= WELL_KEPT for days in months.values())

    def is_late(self, game: DailyGame) -> bool:
        """Tell whether the game was won after its day."""
        return game.won_at is not None and not self._is_on_time(game, game.won_at)

    def counts(self, day: date) -> bool:
        return day in self._counted

    def next_level(self, day: date, wanted: Level) -> Level | None:
        """Return a level not yet won that day: the wanted one, else a harder, else an easier."""
        place = LEVELS.index(wanted)
        order = (*LEVELS[place:], *reversed(LEVELS[:place]))
        return next((level for level in order if (day, level) not in self._wins), None)

    def streak(self, today: date) -> DayStreak:
        open_days = (
            day
            for (day, _), game in self._tries.items()
            if (today - day).days == 1 and not self.counts(day)
            if self._is_on_time(game, games.now())
        )
        return streak_of(self._counted, today, next(open_days, None))

    def _is_on_time(self, game: DailyGame, end: str) -> bool:
        """Tell whether a game that ends then falls on its day, in the zone where it was played."""
        zone = self._zone if game.won_zone is None else timezone(timedelta(minutes=game.won_zone))
        begun, ended = (datetime.fromisoformat(each) for each in (game.started_at, end))
        dates = (moment.astimezone(zone).date() for moment in (begun, ended - _GRACE))
        return str(max(dates)) <= game.day

    def _shortcomings(self, game: DailyGame) -> tuple[bool, bool, bool, float]:
        time = float("inf") if game.won_ms is None else game.won_ms
        return self.is_late(game), game.assisted, game.second_try, time


def reading_garden(database: Database, zone: tzinfo) -> Work[tuple[Garden, list[DailyGame]]]:
    """Return the garden, and the games that it grew from."""
    dailies = yield from reading_daily_games(database)
    garden = Garden(zone, daily_puzzle_days(database))
    for count, game in enumerate(dailies):
        if count % _GAMES_A_SLICE == 0:
            yield 1
        garden.add(game)
    return garden, dailies
