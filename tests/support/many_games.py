"""Saves with many games in them."""

from contextlib import closing
from pathlib import Path

from josephine.app.saves.archive import read_archive
from josephine.store.database import Database
from josephine.store.saved_games import SavedGame, put_game

EXPORT = Path(__file__).parents[1] / "app" / "saves" / "export_1.json"


def copies_of_a_game(count: int, won: bool = False) -> list[SavedGame]:
    """The sample export's win of about 200 steps, or its game of three, under new ids."""
    game = read_archive(EXPORT.read_bytes()).games[0 if won else 1]
    return [{**game, "id": f"abcdef00{number:08x}"} for number in range(count)]


def save(folder: Path, games: list[SavedGame]) -> None:
    with closing(Database(folder)) as database, database.transaction():
        for game in games:
            put_game(database, game)
