"""A variant's statistics, worked out afresh from its games, so that none can count twice."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import TypedDict

from josephine.app.puzzles.rating import PuzzleRecord, puzzle_record
from josephine.app.records.skill import Skill, Try, skill_of
from josephine.formats.ideas import Idea
from josephine.rules.levels import LEVELS
from josephine.rules.variants import rules_for
from josephine.store.database import Database
from josephine.store.mistakes import mistake_counts
from josephine.store.results.history import Outcome, finding_standing, reading_outcomes
from josephine.store.settings import load_settings
from josephine.work import Work

_IDEAS_SHOWN = 3


class Figures(TypedDict):
    played: int
    won: int
    clean: int  # wins with no undo or help
    streak: int
    best_streak: int
    best_ms: int | None
    median_ms: int | None
    fewest_moves: int | None
    average_score: float | None


class CostlyIdea(TypedDict):
    idea: Idea
    games: int  # in which missing it was the costliest mistake


class Statistics(TypedDict):
    since: str | None  # when the player started them afresh
    figures: dict[str, Figures]  # for "all" games, for each level, and for "any" other deal
    skill: Skill | None
    ideas: list[CostlyIdea]  # over all variants, the costliest first
    puzzles: PuzzleRecord


def computing_statistics(database: Database, variant: str) -> Work[Statistics]:
    rules_for(variant)
    since = load_settings(database).statistics_since
    games = begun_after(since, (yield from reading_outcomes(database, variant)))
    spared, in_play = yield from finding_newest(database, games)
    groups = {"all": games} | {
        level or "any": [game for game in games if game.level == level] for level in (*LEVELS, None)
    }
    figures = {name: figures_of(some, spared, in_play) for name, some in groups.items()}
    yield 1
    skill = skill_of(_first_tries([game for game in games if game is not in_play]))
    yield 1
    ideas = mistake_counts(database, since)[:_IDEAS_SHOWN]
    return Statistics(
        since=since,
        figures=figures,
        skill=skill,
        ideas=[CostlyIdea(idea=idea, games=count) for idea, count in ideas],
        puzzles=puzzle_record(database),
    )


def begun_after(since: str | None, games: Sequence[Outcome]) -> list[Outcome]:
    return [game for game in games if game.started_at > (since or "")]


def _first_tries(games: Sequence[Outcome]) -> list[Try]:
    """Return the first game of each deal that has a level, in the order in which they were begun.

    In the order of their ends, a game that was won on coming back to it would pass for progress.
    """
    return [
        Try(game.level, bool(game.won and game.may_set_record and not game.hints))
        for game in sorted(games, key=lambda game: game.started_at)
        if game.level and game.is_first_of_deal
    ]


def finding_newest(
    database: Database, games: Sequence[Outcome]
) -> Work[tuple[Outcome | None, Outcome | None]]:
    """Find the two games that `figures_of` treats apart, `spared` and `in_play`.

    Both are the game begun last. It is spared unless it is lost, and in play if it is unfinished.
    """
    newest = max(reversed(games), key=lambda game: game.started_at, default=None)
    stands = (yield from finding_standing(database, newest.id)) if newest else None
    return None if stands == "lost" else newest, newest if stands == "unfinished" else None


def figures_of(
    games: Sequence[Outcome], spared: Outcome | None = None, in_play: Outcome | None = None
) -> Figures:
    """Sum up the games. `spared` breaks no streak, and `in_play` has no score to average yet."""
    wins: list[Outcome] = []
    streak = best_streak = 0
    for game in games:
        if game.won:
            wins.append(game)
            streak += 1
            best_streak = max(best_streak, streak)
        elif game is not spared:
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
