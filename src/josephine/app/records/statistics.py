"""A variant's statistics, worked out afresh from its games, so that none can count twice."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta, tzinfo
from statistics import fmean, median
from typing import Literal, TypeAlias, TypedDict

from josephine.rules.variants import rules_for
from josephine.store.database import Database
from josephine.store.results.history import (
    Outcome,
    finding_standing,
    reading_outcomes,
)
from josephine.work import Work

Unit: TypeAlias = Literal["day", "week", "month", "year"]

PERIODS = 12
RECENT_SCORES, TREND_GAMES = 30, 10

_STARTS: dict[Unit, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


class Figures(TypedDict):
    played: int
    won: int
    clean: int
    streak: int
    best_streak: int
    best_ms: int | None
    median_ms: int | None
    fewest_moves: int | None
    average_score: float | None


class Period(TypedDict):
    start: str
    clean: int
    helped: int
    not_won: int


class Trend(TypedDict):
    """The average score of the latest `games`, and that of as many before them."""

    games: int
    latest: float
    before: float


class Statistics(TypedDict):
    """The figures are for "all" deals, "winnable" ones and "random" ones."""

    figures: dict[str, Figures]
    clean_figures: dict[str, Figures]  # as if only wins with no undo or help were wins
    unit: Unit
    periods: list[Period]
    scores: list[int]  # of the latest games, in the order of play
    score_trend: Trend | None


def computing_statistics(database: Database, variant: str, now: datetime) -> Work[Statistics]:
    """Work out a variant's statistics. `now` is in the player's time zone."""
    rules_for(variant)
    games = yield from reading_outcomes(database, variant)
    groups = {
        "all": games,
        "winnable": [game for game in games if game.is_winnable_deal],
        "random": [game for game in games if not game.is_winnable_deal],
    }
    spared, in_play = yield from finding_newest(database, games)
    yield 1
    unit, periods = _periods(games, now.date(), now.tzinfo)
    yield 1
    # A game still being played has no final score to average.
    scores = [game.score for game in games if game is not in_play]
    figures, clean_figures = (
        {name: figures_of(some, spared, in_play, only_clean) for name, some in groups.items()}
        for only_clean in (False, True)
    )
    yield 1
    return Statistics(
        figures=figures,
        clean_figures=clean_figures,
        unit=unit,
        periods=periods,
        scores=scores[-RECENT_SCORES:],
        score_trend=_trend(scores),
    )


def finding_newest(
    database: Database, games: Sequence[Outcome]
) -> Work[tuple[Outcome | None, Outcome | None]]:
    """Find the two games that `figures_of` treats apart, `spared` and `in_play`.

    Both are the game begun last. It is spared unless it is lost, and in play if it is unfinished.
    """
    newest = max(reversed(games), key=lambda game: game.started_at, default=None)
    stands = (yield from finding_standing(database, newest.id)) if newest else None
    return None if stands == "lost" else newest, newest if stands == "unfinished" else None


def _trend(scores: Sequence[int]) -> Trend | None:
    count = min(TREND_GAMES, len(scores) // 2)
    if count < 2:
        return None
    latest, before = scores[-count:], scores[-2 * count : -count]
    return Trend(games=count, latest=round(fmean(latest), 1), before=round(fmean(before), 1))


def figures_of(
    games: Sequence[Outcome],
    spared: Outcome | None = None,
    in_play: Outcome | None = None,
    only_clean: bool = False,
) -> Figures:
    """Sum up the games. `spared` breaks no streak, and `in_play` has no score to average yet.

    With `only_clean`, a win that took an undo or help counts as not won.
    """
    wins: list[Outcome] = []
    streak = best_streak = 0
    for game in games:
        if game.clean if only_clean else game.won:
            wins.append(game)
            streak += 1
            best_streak = max(best_streak, streak)
        elif game.won or game is not spared:
            streak = 0
    own = [game for game in wins if game.may_set_record]
    times = [game.won_ms for game in own if game.won_ms is not None]
    scores = [game.score for game in games if game is not in_play]
    return Figures(
        played=len(games),
        won=len(wins),
        clean=sum(game.clean for game in wins),
        streak=streak,
        best_streak=best_streak,
        best_ms=min(times, default=None),
        median_ms=round(median(times)) if times else None,
        fewest_moves=min((game.won_moves for game in own if game.won_moves), default=None),
        average_score=round(fmean(scores), 1) if scores else None,
    )


def _periods(
    games: Sequence[Outcome], today: date, zone: tzinfo | None
) -> tuple[Unit, list[Period]]:
    """Count the games by day, week, month or year: the shortest that reaches the first game."""
    days = [
        min(datetime.fromisoformat(game.dated_at).astimezone(zone).date(), today) for game in games
    ]
    first = min(days, default=today)
    unit: Unit = next((unit for unit in _STARTS if _last_starts(unit, today)[0] <= first), "year")
    counts = Counter(
        (_STARTS[unit](day), game.won + game.clean) for day, game in zip(days, games, strict=True)
    )
    return unit, [
        Period(
            start=str(start),
            not_won=counts[start, 0],
            helped=counts[start, 1],
            clean=counts[start, 2],
        )
        for start in _last_starts(unit, today)
    ]


def _last_starts(unit: Unit, today: date) -> list[date]:
    starts = [_STARTS[unit](today)]
    while len(starts) < PERIODS:
        starts.append(_STARTS[unit](starts[-1] - timedelta(1)))
    return starts[::-1]
