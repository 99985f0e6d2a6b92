"""Scores of saved games. Those imported, or saved before format 3, get theirs when first wanted."""

from collections.abc import Iterable
from contextlib import suppress

from josephine.rules.game import Game
from josephine.rules.position import Position
from josephine.rules.score import Standing, cards_home, full_score, own_score, standing_of
from josephine.store.database import Database, StoreError
from josephine.store.games import IS_SOUND, DamagedGameError, GameStore, stored_form

# Every move to a foundation has one "f", and no other move has any.
_SENT_HOME = """(
    SELECT CAST(total(length(moves) - length(replace(lower(moves), 'f', ''))) AS INTEGER)
    FROM steps WHERE game = id AND number <= min({0}, coalesce(watched_from, {0}))
)"""
# Of a numbered deal, which starts with no card home.
DEAL_SCORE = f"coalesce(score, {_SENT_HOME.format('coalesce(nullif(cursor, 0), 1e9)')})"

_UNREADABLE: tuple[Standing, int] = ("unfinished", 0)


def save_missing_scores(database: Database) -> None:
    """So that `DEAL_SCORE` need not read the steps again."""
    is_missing = f"score IS NULL AND won_at IS NULL AND deal IS NOT NULL AND {IS_SOUND}"
    if database.execute(f"SELECT 1 FROM games WHERE {is_missing} LIMIT 1"):
        with suppress(StoreError):
            database.execute(f"UPDATE games SET score = {DEAL_SCORE} WHERE {is_missing}")


def work_out(database: Database, game_ids: Iterable[str]) -> dict[str, tuple[Standing, int]]:
    """The standing and score of each, by replaying it. They are saved, if anything can be."""
    games, found = GameStore(database), {}
    for game_id in game_ids:
        try:
            record, game = games.find(game_id), games.replay(game_id)
        except DamagedGameError:
            found[game_id] = _UNREADABLE
        else:
            watched_from = record.watched_from if record else None
            # A restarted game has the result of its last try.
            if record and record.begun and game.cursor == 0:
                game = Game(game.position, game.steps)
            found[game_id] = (
                standing_of(game, game.status, watched_from),
                own_score(game, watched_from),
            )
    rows = [(*result, game_id) for game_id, result in found.items() if result is not _UNREADABLE]
    if rows:
        with suppress(StoreError), database.transaction():
            database.execute_for_each("UPDATE games SET standing = ?, score = ? WHERE id = ?", rows)
    return found


def best_score(database: Database, start: Position, deal: str | None) -> int:
    """The most cards that the player has brought home from this start, in any try."""
    [(is_won, best, sent_home)] = database.execute(
        f"SELECT max(won_at IS NOT NULL), max(best_score + 0), max({_SENT_HOME.format('1e9')})"
        " FROM games WHERE variant = ? AND deal IS ? AND start = ?"
        f" AND NOT practice AND {IS_SOUND}",
        *(start.variant, deal, stored_form(start)),
    )
    if is_won:
        return full_score(start.variant)
    return int(max(best or 0, cards_home(start) + (sent_home or 0)))
