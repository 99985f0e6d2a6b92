"""Scores and standings of saved games. One that is missing is computed when first wanted."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeAlias

from josephine.rules.dead_end import finding_status
from josephine.rules.position import Position
from josephine.rules.score import Standing, cards_home, full_score, own_score, standing_of
from josephine.store.database import Database, StoreError
from josephine.store.games import DamagedGameError, GameRecord, GameStore, stored_form
from josephine.store.rows import ROWS_A_SLICE, is_usable
from josephine.work import Work, part

# SQL for the cards that the player sent up in a game's first {0} steps. It counts the letter "f",
# which the notation of a move to a foundation has once, and no other move has.
_SENT_HOME = """(
    SELECT CAST(total(length(moves) - length(replace(lower(moves), 'f', ''))) AS INTEGER)
    FROM steps WHERE game = id AND number <= min({0}, coalesce(watched_from, {0}))
)"""
# Of a numbered deal, which starts with no card home.
DEAL_SCORE = f"coalesce(score, {_SENT_HOME.format('coalesce(nullif(cursor, 0), 1e9)')})"

ScoredStanding: TypeAlias = tuple[Standing, int]

_UNREADABLE: ScoredStanding = ("unfinished", 0)


def save_missing_scores(database: Database, among: str) -> None:
    """Save each score that `DEAL_SCORE` has to read the steps for. `among` is an SQL condition."""
    is_missing = "score IS NULL AND won_at IS NULL AND deal IS NOT NULL"
    is_missing += f" AND {among} AND {is_usable()}"
    if database.execute(f"SELECT 1 FROM games WHERE {is_missing} LIMIT 1"):
        with suppress(StoreError):
            database.execute(f"UPDATE games SET score = {DEAL_SCORE} WHERE {is_missing}")


def finding_results(database: Database, ids: Sequence[str]) -> Work[dict[str, ScoredStanding]]:
    """Replay each of these games to find its result, and save that unless the disk refuses."""
    games, found, rows = GameStore(database), {}, []
    for done, game_id in enumerate(ids):
        found[game_id] = _UNREADABLE
        with suppress(DamagedGameError):
            if record := games.find(game_id):
                work = _finding_result(games, record)
                found[game_id] = yield from part(work, done / len(ids), (done + 1) / len(ids))
                rows.append((*found[game_id], game_id, record.revision))
        yield (done + 1) / len(ids)
    if rows:
        with suppress(StoreError), database.transaction():
            # A game that was played meanwhile has saved a newer result. A daily that came to
            # its end at an unknown time gets the benefit of the doubt.
            database.execute_for_each(
                "UPDATE games SET standing = ?1, score = ?2, ended_at = coalesce(ended_at,"
                " CASE WHEN daily IS NOT NULL AND ?1 != 'unfinished' THEN started_at END)"
                " WHERE id = ?3 AND revision = ?4",
                rows,
            )
    return found


def _finding_result(games: GameStore, record: GameRecord) -> Work[ScoredStanding]:
    game = yield from part(games.replaying(record.id), 0, 0.5)
    # A restarted game has the result of its last try.
    if record.begun and game.cursor == 0:
        while game.can_redo:
            game.redo()
            if game.cursor % ROWS_A_SLICE == 0:
                yield 0.5
    status = yield from part(finding_status(game.position), 0.5, 1)
    return standing_of(game, status, record.watched_from), own_score(game, record.watched_from)


def best_score(database: Database, start: Position, deal: str | None) -> int:
    """Return the most cards that the player has brought home from this start, in any try."""
    [(is_won, best, sent_home)] = database.execute(
        f"SELECT max(won_at IS NOT NULL), max(best_score + 0), max({_SENT_HOME.format('1e9')})"
        " FROM games WHERE variant = ? AND deal IS ? AND start = ?"
        f" AND NOT practice AND {is_usable()}",
        *(start.variant, deal, stored_form(start)),
    )
    if is_won:
        return full_score(start.variant)
    return int(max(best or 0, cards_home(start) + (sent_home or 0)))
