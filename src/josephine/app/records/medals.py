"""The medals that daily deals earn, and the streak of days."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Literal, TypeAlias, TypedDict

from josephine.rules.levels import LEVELS, Level
from josephine.store import games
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
    # Yesterday, while a daily that was begun then can still be won in time. It breaks no streak.
    open_day: str | None


class Medals:
    """The won dailies. Where one was won several times, its best win stands for it."""

    def __init__(self, zone: tzinfo) -> None:
        self._zone = zone
        self._wins: dict[tuple[str, Level], DailyGame] = {}
        self._days_on_time: set[int] = set()  # as ordinals, which never overflow
        self._unwon: list[DailyGame] = []

    def adding(self, dailies: Iterable[DailyGame]) -> Work[None]:
        for count, game in enumerate(dailies, 1):
            if game.won_at:
                known = self._wins.get((game.day, game.level), game)
                self._wins[game.day, game.level] = min(known, game, key=self._shortcomings)
                if not self.is_late(game):
                    self._days_on_time.add(date.fromisoformat(game.day).toordinal())
            else:
                self._unwon.append(game)
            if count % _GAMES_A_SLICE == 0:
                yield 0

    def win(self, day: date, level: Level) -> DailyGame | None:
        return self._wins.get((str(day), level))

    def is_late(self, game: DailyGame) -> bool:
        """Tell whether it was won after its day, in the time zone where it was won."""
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
        """Return a level not yet won that day: the wanted one, else a harder, else an easier."""
        place = LEVELS.index(wanted)
        order = (*LEVELS[place:], *reversed(LEVELS[:place]))
        return next((level for level in order if not self.win(day, level)), None)

    def streak(self, today: date) -> DayStreak:
        last, runs = today.toordinal(), dict[int, int]()
        for day in sorted(day for day in self._days_on_time if day <= last):
            runs[day] = runs.get(day - 1, 0) + 1
        open_day = None if last - 1 in runs else self._open_day(last - 1)
        days = runs.get(last) or runs.get(last - 2 if open_day else last - 1, 0)
        best = max(runs.values(), default=0)
        return DayStreak(days=days, best=best, has_today=last in runs, open_day=open_day)

    def _open_day(self, ordinal: int) -> str | None:
        """Return that day if one of its unfinished dailies, won now, would still be on time."""
        of_day = (g for g in self._unwon if date.fromisoformat(g.day).toordinal() == ordinal)
        won_now = (game._replace(won_at=games.now()) for game in of_day)
        return next((game.day for game in won_now if not self.is_late(game)), None)

    def _shortcomings(self, game: DailyGame) -> tuple[bool, bool, bool, float]:
        time = float("inf") if game.won_ms is None else game.won_ms
        return self.is_late(game), game.assisted, game.second_try, time
