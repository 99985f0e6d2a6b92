"""Checking what an imported game says of itself against its cards and moves."""

from dataclasses import replace
from datetime import date

from josephine.deals.dailies import daily_named
from josephine.formats.saved_game import SavedGame
from josephine.rules.deal import deal
from josephine.rules.moves import FOUNDATION
from josephine.rules.position import Position
from josephine.rules.score import cards_home, full_score


def without_false_claims(game: SavedGame) -> tuple[SavedGame, bool]:
    """Return the game without its false claims, and whether it made any.

    Its steps must be legal.
    """
    start = Position.from_dict(game.start)
    true = game
    if not game.deal or deal(game.deal, start.variant) != start:
        true = replace(true, deal=None, level=None, daily=None)
    if true.daily and not _is_daily(true, start.variant):
        true = replace(true, daily=None)
    if game.started_at and not game.steps:
        true = replace(true, started_at=None)
    if game.best_score > full_score(start.variant):
        true = replace(true, best_score=0)
    if game.won_at:
        is_won = game.watched_from is None and _ends_in_a_win(start, game.steps)
        if is_won and game.won_moves == len(game.steps):
            return true, true != game
        if true == game and _may_be_of_format_1(game):
            return replace(game, won_ms=None, won_moves=None), False
        if is_won:
            true = replace(true, won_moves=len(game.steps), won_ms=game.step_ms[-1])
        else:
            true = replace(true, won_at=None, won_ms=None, won_moves=None)
    return true, true != game


def _is_daily(game: SavedGame, variant: str) -> bool:
    if not (game.daily and game.deal):
        return False
    daily = daily_named(date.fromisoformat(game.daily), variant, int(game.deal))
    return daily is not None and daily.level == game.level


def _ends_in_a_win(start: Position, steps: list[str]) -> bool:
    # A move sends up one card at most, and none comes back.
    sent_home = "".join(steps).lower().count(FOUNDATION)
    return bool(steps) and cards_home(start) + sent_home == full_score(start.variant)


def _may_be_of_format_1(game: SavedGame) -> bool:
    """Tell whether the game could be from save format 1, which let a win be played over."""
    is_plain = not (game.level or game.daily or game.hints or game.assisted)
    is_migrated = game.started_at == game.created_at and game.watched_from is None
    return bool(game.deal and game.steps and game.undos and is_plain and is_migrated)
