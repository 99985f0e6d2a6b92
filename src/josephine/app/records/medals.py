"""The medals that daily deals earn, and the streak of days."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Literal, TypeAlias, TypedDict

from josephine.rules.levels import LEVELS, Level
from josephine.store.results.dailies import DailyGame
from josephine.work import Work

Medal: TypeAlias = Literal["bronze", "silver", "gold"]

MEDALS: dict[Level, Medal] = {"easy": "bronze", "medium": "silver", "hard": "gold"}

# A game that was begun on its day may run this far past midnight.
_GRACE = timedelta(hours=3)
_GAMES_A_SLICE = 300


class DayStreak(TypedDict):
    """Days in a row with a daily won on time. Today breaks no streak until it is over."""

    days: int
    best: int
    has_today: bool


class Medals:
    """The wins of dailies. Of several on one deal, the best stands for it."""

    def __init__(self, zone: tzinfo) -> None:
        self._zone = zone
        self._wins: dict[tuple[str, Level], DailyGame] = {}
        self._days_on_time: set[int] = set()  # as ordinals, which never overflow

    def adding(self, games: Iterable[DailyGame]) -> Work[None]:
        for count, game in enumerate(games, 1):
            if game.won_at:
                known = self._wins.get((game.day, game.level), game)
                self._wins[game.day, game.level] = min(known, game, key=self._shortcomings)
                if not self.is_late(game):
                    self._days_on_time.add(date.fromisoformat(game.day).toordinal())
            if count % _GAMES_A_SLICE == 0:
                yield 0

    def win(self, day: date, level: Level) -> DailyGame | None:
        return self._wins.get((str(day), level))

    def is_late(self, game: DailyGame) -> bool:
        """By the clock where it was won, so that travelling later changes nothing."""
        if not game.won_at:
            return False
        zone = self._zone if game.won_zone is None else timezone(timedelta(minutes=game.won_zone))
        begun, won = (datetime.fromisoformat(each) for each in (game.started_at, game.won_at))
        dates = (moment.astimezone(zone).date() for moment in (begun, won - _GRACE))
        return str(max(dates)) > game.day

    def is_on_time(self, day: date) -> bool:
        return day.toordinal() in self._days_on_time

    def best_of(self, day: date) -> Medal | None:
        return next((MEDALS[level] for level in reversed(LEVELS) if self.win(day, level)), None)

    def next_level(self, day: date, wanted: Level) -> Level | None:
        """That day's first daily still to win: from the wanted level up, and then down."""
        place = LEVELS.index(wanted)
        order = (*LEVELS[place:], *reversed(LEVELS[:place]))
        return next((level for level in order if not self.win(day, level)), None)

    def streak(self, today: date) -> DayStreak:
        last, runs = today.toordinal(), dict[int, int]()
        for day in sorted(day for day in self._days_on_time if day <= last):
            runs[day] = runs.get(day - 1, 0) + 1
        days = runs.get(last) or runs.get(last - 1, 0)
        return DayStreak(days=days, best=max(runs.values(), default=0), has_today=last in runs)

    def _shortcomings(self, game: DailyGame) -> tuple[bool, bool, float]:
        time = float("inf") if game.won_ms is None else game.won_ms
        return self.is_late(game), game.assisted, time
