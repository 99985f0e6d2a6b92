"""The three daily deals of each day."""

from dataclasses import dataclass
from datetime import date

from josephine.deals.catalogue import daily_deal, is_daily
from josephine.rules.levels import LEVELS, Level
from josephine.rules.variants import DEFAULT_VARIANT


@dataclass(frozen=True, slots=True)
class Daily:
    day: date
    level: Level

    @property
    def number(self) -> int:
        return daily_deal(self.day, self.level)


def daily_named(day: date, variant: str, number: int) -> Daily | None:
    """Return that day's daily that has this deal, if one has."""
    dailies = (Daily(day, level) for level in LEVELS if variant == DEFAULT_VARIANT)
    return next((daily for daily in dailies if daily.number == number), None)


def recent_daily(today: date, variant: str, number: int) -> Daily | None:
    """Return the daily of the past year that has this deal, if one has.

    Tomorrow's count too, since a friend further east may have shared one.
    """
    if not is_daily(number):
        return None
    last = min(today.toordinal() + 1, date.max.toordinal())
    dailies = (daily_named(date.fromordinal(last - ago), variant, number) for ago in range(367))
    return next(filter(None, dailies), None)
