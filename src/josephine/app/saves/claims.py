"""Checking what an imported game says of itself against its cards and moves."""

from datetime import date

from josephine.deals.dailies import daily_named
from josephine.rules.deal import deal
from josephine.rules.moves import FOUNDATION
from josephine.rules.position import Position
from josephine.rules.score import full_score
from josephine.store.saved_games import SavedGame

_NO_RECORD = {"won_ms": None, "won_moves": None}


def borne_out(game: SavedGame, start: Position) -> tuple[SavedGame, bool]:
    """The game without its false claims, and whether it made any. Its steps must be legal."""
    true = dict(game)
    if not game["deal"] or deal(game["deal"], start.variant) != start:
        true |= {"deal": None, "level": None, "daily": None}
    if true["daily"] and not _is_daily(true):
        true["daily"] = None
    if game["best_score"] > full_score(start.variant):
        true["best_score"] = 0
    if game["watched_from"] is not None:
        true |= {"won_at": None, **_NO_RECORD}
    elif game["won_at"]:
        steps, is_won = len(game["steps"]), _ends_in_a_win(start, game["steps"])
        if is_won and game["won_moves"] == steps:
            return true, true != game
        if true == game and _may_be_of_format_1(game):
            return game | _NO_RECORD, False
        if is_won:
            true |= {"won_moves": steps, "won_ms": game["step_ms"][-1]}
        else:
            true |= {"won_at": None, **_NO_RECORD}
    return true, true != game


def _is_daily(game: SavedGame) -> bool:
    daily = daily_named(date.fromisoformat(game["daily"]), game["variant"], int(game["deal"]))
    return daily is not None and daily.level == (game["level"] or "hard")


def _ends_in_a_win(start: Position, steps: list[str]) -> bool:
    # A move sends up one card at most, and none comes back.
    cards_left = sum(map(len, (start.stock, start.waste, *start.columns)))
    return bool(steps) and "".join(steps).lower().count(FOUNDATION) == cards_left


def _may_be_of_format_1(game: SavedGame) -> bool:
    """Save format 1 let a win be undone and played over. It had only plain numbered deals."""
    is_plain = not any(game[name] for name in ("level", "daily", "hints", "assisted"))
    is_migrated = game["started_at"] == game["created_at"]
    return bool(game["deal"] and game["steps"] and game["undos"] and is_plain and is_migrated)
