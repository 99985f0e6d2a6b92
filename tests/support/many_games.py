"""Saves with many games in them, and moving games between saves."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from josephine.app.saves.exporting import exporting
from josephine.app.saves.importing import importing
from josephine.app.saves.merging import Imported
from josephine.formats.export.reading import reading_export
from josephine.formats.export.writing import game_line, writing_export
from josephine.formats.saved_game import SavedGame
from josephine.formats.settings import Settings
from josephine.store.database import Database
from josephine.store.games import now
from josephine.store.saved_games import listing_games, put_game, reading_game, row_values
from josephine.work import finish
from tests.support.positions import layout

EXPORT = Path(__file__).parents[1] / "app" / "saves" / "export_1.json"


def games_in(content: bytes) -> list[SavedGame]:
    return [game.unpack() for game in finish(reading_export(content)).games]


def copies_of_a_game(count: int, won: bool = False) -> list[SavedGame]:
    """Copy a sample game under new ids: a win of about 200 steps, or else a game of three."""
    game = games_in(EXPORT.read_bytes())[0 if won else 1]
    return [replace(game, id=f"abcdef00{number:08x}") for number in range(count)]


def long_game(steps: int) -> SavedGame:
    """Make a game in which one card goes to and fro. The number of steps must be even."""
    return replace(
        copies_of_a_game(1)[0],
        id="f" * 16,
        deal=None,
        level=None,
        start=layout("KC 9S 8S", "KD 9S").to_dict(),
        steps=["1-2", "2-1"] * (steps // 2),
        step_ms=list(range(steps)),
        cursor=steps,
        bookmarks=[],
    )


def cut_to(game: SavedGame, steps: int) -> SavedGame:
    """Return the game as it was after that many steps."""
    unwon = replace(game, won_at=None, won_ms=None, won_moves=None, bookmarks=[])
    return replace(unwon, steps=game.steps[:steps], step_ms=game.step_ms[:steps], cursor=steps)


def file_of(games: list[SavedGame]) -> bytes:
    return finish(writing_export([game_line(game) for game in games], Settings(), now())).encode()


def put(database: Database, games: list[SavedGame]) -> None:
    with database.transaction():
        for game in games:
            put_game(database, row_values(game))


def save(folder: Path, games: list[SavedGame]) -> None:
    with closing(Database(folder)) as database:
        put(database, games)


def saved_games(database: Database) -> list[SavedGame]:
    """Read every saved game, ending with the one played last."""
    found = (finish(reading_game(database, game.id)) for game in finish(listing_games(database)))
    return [stored.game for stored in found if stored]


def export(database: Database) -> bytes:
    return finish(exporting(database))["text"].encode()


def take_in(database: Database, content: bytes) -> Imported:
    return finish(importing(database, content))


def send(source: Database, target: Database) -> Imported:
    return take_in(target, export(source))
