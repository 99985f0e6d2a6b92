"""Writing a checked export file into the saves, in one transaction."""

from dataclasses import replace

from josephine.app.saves.damage import finding_fault, repairing
from josephine.app.saves.families import Family, finding_families
from josephine.app.saves.joining import Outcome, joining
from josephine.formats.export.reading import ExportFile
from josephine.formats.saved_game import SavedGame
from josephine.store.database import Database
from josephine.store.games import GameStore
from josephine.store.puzzles import put_puzzles
from josephine.store.saved_games import (
    StoredGame,
    put_game,
    reading_game,
    remove_game,
    row_values,
    step_count,
)
from josephine.store.settings import note_import, save_settings
from josephine.work import Work, finish


def merge(database: Database, file: ExportFile) -> list[Outcome]:
    """Add the file to the saves, and return what became of each of its games."""
    outcomes: dict[int, Outcome] = {}
    games = GameStore(database)
    with database.transaction():
        in_hand = games.latest()
        is_begun = in_hand and step_count(database, in_hand.id)
        for family in finish(finding_families(database, file.games)).by_pattern.values():
            outcomes |= _merge_family(database, file, family)
        if in_hand and is_begun:
            games.make_latest(in_hand.id)
        save_settings(database, file.settings)
        put_puzzles(database, file.puzzles)
        note_import(database)
    return [outcomes[place] for place in range(len(file.games))]


def _merge_family(database: Database, file: ExportFile, family: Family) -> dict[int, Outcome]:
    arriving = [finish(file.games[place].unpacking()) for place in family.places]
    in_file = {game.id: game for game in reversed(arriving)}
    stored: dict[str, StoredGame] = {}
    here: dict[str, SavedGame] = {}
    for game_id in dict.fromkeys([*family.ids, *in_file]):
        if found := finish(reading_game(database, game_id)):
            stored[game_id] = found
            if game := finish(_sound_form(found.game, in_file.get(game_id))):
                here[game_id] = game
    kept, outcomes = finish(joining([*here.values()], arriving, stored.keys() - here.keys()))
    repaired = {
        game_id
        for game_id in stored.keys() & in_file.keys()
        if not stored[game_id].is_usable or here[game_id] != stored[game_id].game
    }
    for game_id, game in kept.items():
        if game_id in repaired or game_id not in stored or game != stored[game_id].game:
            _write(database, game, stored.get(game_id), game_id in repaired)
    return {
        place: "updated" if outcome == "known" and game.id in repaired else outcome
        for place, game, outcome in zip(family.places, arriving, outcomes, strict=True)
    }


def _sound_form(game: SavedGame, file_copy: SavedGame | None) -> Work[SavedGame | None]:
    """Return the game, repaired if need be, or None if it is damaged and the file has no copy."""
    if file_copy is None:
        return None if (yield from finding_fault(game)) else game
    return game if game == file_copy else (yield from repairing(game, file_copy))


def _write(database: Database, game: SavedGame, old: StoredGame | None, is_repair: bool) -> None:
    values = row_values(game)
    if old:
        remove_game(database, game.id)
        values["revision"] = old.revision + 1
        same_play = replace(old.game, practice=game.practice, bookmarks=game.bookmarks)
        if game == same_play and not is_repair:
            # It keeps its place in the list, and a tab that has it open plays on.
            values |= {"revision": old.revision, "recency": old.recency}
    put_game(database, values)
