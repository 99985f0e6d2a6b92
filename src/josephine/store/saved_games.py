"""Games with all that is stored about them, as they are exported and imported."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from josephine.store.database import Database
from josephine.store.games import NEXT_RECENCY, GameStore

# A row of `games` by column name, with its "steps", "step_ms" and "bookmarks".
SavedGame: TypeAlias = dict[str, Any]

_COLUMNS = (
    *("id", "variant", "deal", "level", "daily", "start", "cursor", "elapsed_ms"),
    *("undos", "hints", "assisted", "practice"),
    *("created_at", "started_at", "won_at", "won_ms", "won_moves"),
)


def saved_games(database: Database, game_id: str | None = None) -> Iterator[SavedGame]:
    """That game, or all of them in the order in which they were last played."""
    condition, values = ("id = ?", [game_id]) if game_id else ("lesson IS NULL", [])
    query = f"SELECT {', '.join(_COLUMNS)} FROM games WHERE {condition} ORDER BY recency"
    for row in database.execute(query, *values):
        steps = database.execute(
            "SELECT moves, elapsed_ms FROM steps WHERE game = ? ORDER BY number", row[0]
        )
        yield {
            **dict(zip(_COLUMNS, row, strict=True)),
            "steps": [moves for moves, _ in steps],
            "step_ms": [time for _, time in steps],
            "bookmarks": GameStore(database).bookmarks(row[0]),
        }


def put_game(database: Database, game: SavedGame) -> None:
    """In place of any game with its id, whose open tabs then find that they are behind."""
    game_id = game["id"]
    old = database.execute("SELECT revision FROM games WHERE id = ?", game_id)
    database.execute("DELETE FROM games WHERE id = ?", game_id)
    database.execute(
        f"INSERT INTO games ({', '.join(_COLUMNS)}, revision, recency)"
        f" VALUES ({'?, ' * len(_COLUMNS)} ?, {NEXT_RECENCY})",
        *(game[column] for column in _COLUMNS),
        old[0][0] + 1 if old else 0,
    )
    steps = enumerate(zip(game["steps"], game["step_ms"], strict=True), 1)
    database.execute_for_each(
        "INSERT INTO steps (game, number, moves, elapsed_ms) VALUES (?, ?, ?, ?)",
        ((game_id, number, moves, time) for number, (moves, time) in steps),
    )
    database.execute_for_each(
        "INSERT INTO bookmarks VALUES (?, ?)", ((game_id, step) for step in set(game["bookmarks"]))
    )
