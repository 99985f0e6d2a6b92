"""What a win means to its player: records, streaks, a medal, and what to play next."""

from datetime import date, tzinfo
from typing import TypedDict

from josephine.app.records.garden import MEDALS, Garden, Medal, reading_garden
from josephine.app.records.statistics import begun_after, figures_of, finding_newest
from josephine.app.records.today import usual_level
from josephine.deals.catalogue import catalogue
from josephine.rules.levels import LEVELS, Level
from josephine.store.database import Database
from josephine.store.games import GameRecord
from josephine.store.results.history import Outcome, reading_outcomes
from josephine.store.settings import load_settings
from josephine.work import Work, part


class Compared(TypedDict):
    value: int
    best: int | None  # of the player's other wins, in this variant and at this level
    is_record: bool


class Award(TypedDict):
    medal: Medal
    late: bool
    days: int  # of the streak


class NextGame(TypedDict):
    level: Level
    daily: str | None  # its date. With none, it is a new deal


class Win(TypedDict):
    level: Level | None
    time: Compared
    moves: Compared
    hints: int
    undos: int
    streak: int  # of wins in this variant, up to this one
    award: Award | None  # for a daily
    next: NextGame | None


def reading_win(
    database: Database, record: GameRecord, today: date, zone: tzinfo
) -> Work[Win | None]:
    """Set a win beside the player's others. Returns None unless the statistics count it."""
    games = yield from part(reading_outcomes(database, record.variant), 0, 0.9)
    game = next((each for each in games if each.id == record.id and each.won), None)
    if game is None or game.won_ms is None or game.won_moves is None:
        return None
    since = load_settings(database).statistics_since
    earlier, games = begun_after(since, games[: games.index(game)]), begun_after(since, games)
    spared, _ = yield from finding_newest(database, games)
    streak = figures_of([*earlier, game], spared)["streak"]
    best = figures_of([each for each in games if each.level == game.level and each is not game])
    yield 0.9
    garden, dailies = yield from part(reading_garden(database, zone), 0.9, 1)
    award = None
    if daily := next((each for each in dailies if each.id == game.id), None):
        days = garden.streak(today)["days"]
        award = Award(medal=MEDALS[daily.level], late=garden.is_late(daily), days=days)
    return Win(
        level=game.level,
        time=_compared(game, game.won_ms, best["best_ms"], 1000),
        moves=_compared(game, game.won_moves, best["fewest_moves"], 1),
        hints=game.hints,
        undos=record.undos,
        streak=streak,
        award=award,
        next=_next_game(record, game.level or usual_level(database), today, garden),
    )


def _compared(game: Outcome, value: int, best: int | None, unit: int) -> Compared:
    """Compare a figure with the best. A record beats it by a whole `unit`, as the page rounds."""
    is_record = best is not None and game.may_set_record and value // unit < best // unit
    return Compared(value=value, best=best, is_record=is_record)


def _next_game(record: GameRecord, level: Level, today: date, garden: Garden) -> NextGame | None:
    """Choose the game to offer after a win.

    That is today's daily if the streak needs one. After a daily, it is another of that day's or
    today's. After any other deal, it is the next level up.
    """
    days = [] if garden.counts(today) else [today]
    days += [date.fromisoformat(record.daily), today] if record.daily else []
    for day in days:
        if unwon := garden.next_level(day, level):
            return NextGame(level=unwon, daily=str(day))
    above = LEVELS[LEVELS.index(level) + 1 :] if record.level and not record.daily else ()
    listed = (each for each in above if catalogue(record.variant)[each])
    return next((NextGame(level=each, daily=None) for each in listed), None)
