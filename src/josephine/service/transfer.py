"""Taking everything out of the saves, and adding an export to them."""

from dataclasses import asdict
from typing import Literal, TypedDict

from josephine.service.archive import Archive
from josephine.store.database import Database
from josephine.store.games import GameStore, derived_id
from josephine.store.saved_games import SavedGame, put_game, saved_games
from josephine.store.settings import load_settings, save_settings


class Imported(TypedDict):
    added: int
    updated: int
    known: int


def gather(database: Database) -> Archive:
    with database.transaction():
        return Archive(list(saved_games(database)), asdict(load_settings(database)))


def merge(database: Database, archive: Archive) -> Imported:
    """No move on either side is lost. It is all done, or none of it."""
    counts, games = Imported(added=0, updated=0, known=0), GameStore(database)
    with database.transaction():
        in_hand = games.latest()
        is_begun = in_hand and any(game["steps"] for game in saved_games(database, in_hand.id))
        for game in archive.games:
            counts[_merge_one(database, game)] += 1
        if in_hand and is_begun:
            games.make_latest(in_hand.id)
        save_settings(database, archive.settings)
    return counts


def _merge_one(database: Database, game: SavedGame) -> Literal["added", "updated", "known"]:
    here, games = _find(database, game["id"]), GameStore(database)
    if here and _is_within(game, here):
        for step in set(game["bookmarks"]) - set(here["bookmarks"]):
            games.put_bookmark(here["id"], step, True)
        return "known"
    if here and _is_within(here, game):
        put_game(database, _joined(game, here))
        return "updated"
    if here:
        # It went different ways. Both are kept, and one counts: the win, if there is one.
        likeness = repr((game["id"], game["start"], game["steps"], game["won_at"]))
        game = {**game, "id": derived_id(likeness)}
        if _find(database, game["id"]):
            return "known"
        if game["won_at"] and not here["won_at"]:
            games.mark_practice(here["id"])
        else:
            game["practice"] = True
    put_game(database, game)
    return "added"


def _find(database: Database, game_id: str) -> SavedGame | None:
    return next(saved_games(database, game_id), None)


def _is_within(part: SavedGame, whole: SavedGame) -> bool:
    """Whether `whole` has every step of `part`, and its win."""
    has_steps: bool = whole["steps"][: len(part["steps"])] == part["steps"]
    has_win = whole["won_at"] is not None or part["won_at"] is None
    return part["start"] == whole["start"] and has_steps and has_win


def _joined(game: SavedGame, here: SavedGame) -> SavedGame:
    help_used = {
        name: max(game[name], here[name]) for name in ("undos", "hints", "assisted", "practice")
    }
    return {**game, **help_used, "bookmarks": [*game["bookmarks"], *here["bookmarks"]]}
