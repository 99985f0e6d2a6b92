"""The three daily deals of each day."""

from dataclasses import dataclass
from datetime import date

from josephine.deals.catalogue import daily_deal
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
    """The daily of that day that has this deal, if any has."""
    dailies = (Daily(day, level) for level in LEVELS if variant == DEFAULT_VARIANT)
    return next((daily for daily in dailies if daily.number == number), None)
