"""The games of daily deals, as the garden reads them."""

from typing import NamedTuple

from josephine.rules.levels import Level
from josephine.store.database import Database
from josephine.store.results.history import COUNTS
from josephine.store.results.scores import DEAL_SCORE, finding_results
from josephine.store.rows import IS_SECOND_TRY, is_usable
from josephine.work import Work

_IS_DAILY = f"daily IS NOT NULL AND level IS NOT NULL AND {COUNTS}"


class DailyGame(NamedTuple):
    id: str
    day: str
    level: Level
    started_at: str
    ended_at: str | None
    won_at: str | None
    won_zone: int | None
    won_ms: int | None
    won_moves: int | None
    hints: int
    assisted: bool
    second_try: bool
    score: int  # of a game that is not won


def reading_daily_games(database: Database) -> Work[list[DailyGame]]:
    """Return every daily that was begun, in the order of play.

    One from an import or an older format is first replayed, to see whether it came to an end.
    """
    unknown = database.execute(
        f"SELECT id FROM games WHERE {_IS_DAILY} AND {is_usable()}"
        " AND won_at IS NULL AND standing IS NULL"
    )
    yield from finding_results(database, [game_id for (game_id,) in unknown])
    rows = database.execute(
        "SELECT id, daily, level, started_at,"
        " strftime('%Y-%m-%dT%H:%M:%S+00:00', ended_at), won_at,"
        " CASE WHEN typeof(won_zone) = 'integer' AND abs(won_zone) < 1440 THEN won_zone END,"
        f" won_ms, won_moves, hints + 0, assisted, {IS_SECOND_TRY},"
        f" CASE WHEN won_at IS NULL THEN {DEAL_SCORE} ELSE 0 END"
        f" FROM games WHERE {_IS_DAILY} AND {is_usable()} ORDER BY +recency"
    )
    return [DailyGame(*row) for row in rows]
