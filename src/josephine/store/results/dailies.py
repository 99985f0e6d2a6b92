"""The games of daily deals, as the card of the day reads them."""

from typing import NamedTuple

from josephine.rules.levels import Level
from josephine.store.database import Database
from josephine.store.results.history import COUNTS
from josephine.store.results.scores import DEAL_SCORE
from josephine.store.rows import IS_SECOND_TRY, is_usable


class DailyGame(NamedTuple):
    id: str
    day: str
    level: Level
    started_at: str
    won_at: str | None
    won_zone: int | None
    won_ms: int | None
    won_moves: int | None
    hints: int
    assisted: bool
    second_try: bool
    score: int  # of a game that is not won


def daily_games(database: Database, *months: str) -> list[DailyGame]:
    """Return every win, and the other games of `months` such as 2027-01, in order of play."""
    rows = database.execute(
        f"SELECT id, daily, level, started_at, won_at,"
        " CASE WHEN typeof(won_zone) = 'integer' AND abs(won_zone) < 1440 THEN won_zone END,"
        f" won_ms, won_moves, hints + 0, assisted, {IS_SECOND_TRY},"
        f" CASE WHEN won_at IS NULL THEN {DEAL_SCORE} ELSE 0 END"
        " FROM games WHERE daily IS NOT NULL AND level IS NOT NULL"
        f" AND (won_at IS NOT NULL OR substr(daily, 1, 7) IN ({', '.join('?' * len(months))}))"
        f" AND {COUNTS} AND {is_usable()} ORDER BY +recency",
        *months,
    )
    return [DailyGame(*row) for row in rows]
