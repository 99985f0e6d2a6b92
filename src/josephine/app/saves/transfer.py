"""Taking everything out of the saves, and adding an export to them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import NamedTuple, NotRequired, TypedDict

from josephine.app.saves.archive import Archive
from josephine.app.saves.joining import Outcome, join
from josephine.app.saves.packed_games import PackedGames
from josephine.store.copies import family_of, is_early_copy
from josephine.store.database import Database
from josephine.store.games import GameStore
from josephine.store.saved_games import SavedGame, put_game, saved_games
from josephine.store.settings import load_settings, save_settings
from josephine.store.staging import importing, ready_to_show, show, write_ahead

_MOST_DEALT_IN_A_SECOND = 50  # more than this are not one game's copies


class Imported(TypedDict):
    added: int
    updated: int
    known: int
    corrected: NotRequired[int]  # of those added or updated: they made a false claim


class _Family(NamedTuple):
    """The copies of one game: the ids of those here, and the places of those in the file."""

    ids: list[str]
    places: list[int]


def gather(database: Database) -> Archive:
    with database.transaction():
        return Archive(PackedGames(saved_games(database)), asdict(load_settings(database)))


def merge(database: Database, archive: Archive) -> Imported:
    """It is all done, or none of it. The saves are locked only for moments."""
    outcomes: dict[int, Outcome] = {}
    with importing(database):
        new_ids: dict[int, str] = {}
        changing: list[_Family] = []
        for family in _families(database, archive.games):
            here, arriving = _copies(database, archive.games, family)
            if not here and len(arriving) == 1:
                new_ids[family.places[0]] = arriving[0]["id"]
                changing.append(family)
            elif list(join(here, arriving)[0].values()) != here:
                changing.append(family)
        write_ahead(database, (archive.games[place] for place in new_ids))

        with database.transaction():
            games = GameStore(database)
            in_hand = games.latest()
            is_begun = in_hand and any(game["steps"] for game in saved_games(database, in_hand.id))
            ready = ready_to_show(database)
            for is_ready, run in groupby(changing, lambda f: new_ids.get(f.places[0]) in ready):
                if is_ready:
                    places = [family.places[0] for family in run]
                    show(database, (new_ids[place] for place in places))
                    outcomes |= dict.fromkeys(places, "added")
                else:
                    for family in run:
                        outcomes |= _put_joined(database, archive.games, family)
            if in_hand and is_begun:
                games.make_latest(in_hand.id)
            save_settings(database, archive.settings)
    return _counted(outcomes, archive)


def _families(database: Database, games: PackedGames) -> list[_Family]:
    """Those that have a copy in the file, in its order."""
    here = database.execute("SELECT id, created_at, practice FROM games ORDER BY recency")
    arriving = [(game["id"], game["created_at"], game["practice"]) for game in games]
    originals = dict(_early_copies(database, games, here, arriving))

    def key(game_id: str) -> str:
        while game_id in originals:
            game_id = originals[game_id]
        return family_of(str(game_id))

    families: defaultdict[str, _Family] = defaultdict(lambda: _Family([], []))
    for place, (game_id, _, _) in enumerate(arriving):
        families[key(game_id)].places.append(place)
    for game_id, _, _ in here:
        if key(game_id) in families:
            families[key(game_id)].ids.append(game_id)
    return list(families.values())


def _early_copies(
    database: Database,
    games: PackedGames,
    here: list[tuple[str, str, bool]],
    arriving: list[tuple[str, str, bool]],
) -> Iterator[tuple[str, str]]:
    """The id of each copy that release 0.1 made, with its original's. One of them is practice."""
    times = {created_at for _, created_at, practice in (*here, *arriving) if practice}
    dealt_at: defaultdict[str, set[str]] = defaultdict(set)
    for game_id, created_at, _ in (*here, *arriving):
        if created_at in times:
            dealt_at[created_at].add(game_id)
    places = {game_id: place for place, (game_id, _, _) in enumerate(arriving)}
    for ids in dealt_at.values():
        for game_id in ids if 1 < len(ids) <= _MOST_DEALT_IN_A_SECOND else ():
            in_file = [games[places[game_id]]] if game_id in places else []
            for game in (*in_file, *saved_games(database, game_id)):
                yield from ((game_id, other) for other in ids if is_early_copy(game, other))


def _copies(
    database: Database, games: PackedGames, family: _Family
) -> tuple[list[SavedGame], list[SavedGame]]:
    arriving = [games[place] for place in family.places]
    # With the ids in the file, since a game may have been begun here in the meantime.
    ids = dict.fromkeys([*family.ids, *(game["id"] for game in arriving)])
    return [game for each in ids for game in saved_games(database, each)], arriving


def _put_joined(database: Database, games: PackedGames, family: _Family) -> dict[int, Outcome]:
    here, arriving = _copies(database, games, family)
    kept, outcomes = join(here, arriving)
    before = {game["id"]: game for game in here}
    for game_id, game in kept.items():
        old = before.get(game_id, {})
        if game == old:
            continue
        if game != {**old, "practice": game["practice"], "bookmarks": game["bookmarks"]}:
            put_game(database, game)
            continue
        # It keeps its place in the list, and a tab that has it open plays on.
        database.execute("UPDATE games SET practice = ? WHERE id = ?", game["practice"], game_id)
        for step in game["bookmarks"]:
            GameStore(database).put_bookmark(game_id, step, True)
    return dict(zip(family.places, outcomes, strict=True))


def _counted(outcomes: dict[int, Outcome], archive: Archive) -> Imported:
    taken = [place for place, outcome in outcomes.items() if outcome != "known"]
    added = sum(outcome == "added" for outcome in outcomes.values())
    counts = Imported(
        added=added, updated=len(taken) - added, known=len(archive.games) - len(taken)
    )
    if corrected := len(archive.corrected.intersection(taken)):
        counts["corrected"] = corrected
    return counts
