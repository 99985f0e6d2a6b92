"""Writing a checked export file into the saves, in one transaction."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Literal, NotRequired, TypeAlias, TypedDict

from josephine.app.saves.damage import finding_fault, repairing
from josephine.app.saves.families import Family, families_of
from josephine.app.saves.joining import Branch, joined
from josephine.formats.export.reading import ExportFile
from josephine.formats.saved_game import SavedGame
from josephine.store.copies import free_id
from josephine.store.database import Database
from josephine.store.games import GameStore
from josephine.store.puzzles import put_puzzles
from josephine.store.saved_games import (
    StoredGame,
    next_recency,
    put_game,
    reading_game,
    remove_game,
    row_values,
    start_text,
    step_count,
    update_game,
)
from josephine.store.settings import note_import, save_settings
from josephine.work import Work, finish, part

_Outcome: TypeAlias = Literal["added", "updated", "known"]


class Imported(TypedDict):
    """What became of the file's games. A deal that was never played is not counted."""

    added: int
    updated: int
    known: int
    corrected: NotRequired[int]  # of those added or updated: they made a false claim


def merging(database: Database, file: ExportFile) -> Work[Imported]:
    """Add the file's games, settings and puzzles to the saves: all in the last slice, or none."""
    damaged = yield from _finding_damaged(database, file)
    tally: Counter[str] = Counter()
    games = GameStore(database)
    with database.transaction():
        in_hand = games.latest()
        is_begun = in_hand and step_count(database, in_hand.id)
        # New and updated games go to the top of the list, in the file's order.
        ids = (game.summary.id for game in file.games)
        recencies = dict(zip(ids, count(next_recency(database))))
        for family in families_of(database, file.games):
            for game, outcome in _merge_family(database, family, damaged, recencies):
                tally[outcome] += is_worth_counting(game)
                tally["corrected"] += outcome != "known" and game.id in file.corrected
        if in_hand and is_begun:
            games.make_latest(in_hand.id)
        save_settings(database, file.settings)
        put_puzzles(database, file.puzzles)
        note_import(database)
    counts = Imported(added=tally["added"], updated=tally["updated"], known=tally["known"])
    if tally["corrected"]:
        counts["corrected"] = tally["corrected"]
    return counts


def is_worth_counting(game: SavedGame) -> bool:
    """Tell whether a player would call it one of their games: an untouched deal is not."""
    return bool(game.steps or not game.deal)


def _finding_damaged(database: Database, file: ExportFile) -> Work[set[str]]:
    """Return the ids of the damaged games here that the file has a copy of.

    That can mean replaying them, so it is done in slices, before the saves are locked.
    """
    damaged = set()
    families = families_of(database, file.games)
    for number, family in enumerate(families):
        done, in_file = number / len(families), {each.summary.id: each for each in family.in_file}
        for game_id in family.ids:
            if stored := (yield from part(reading_game(database, game_id), done, done)):
                copy = in_file[game_id].unpack() if game_id in in_file else None
                check = part(finding_fault(stored.game, copy), done, done)
                if stored.game != copy and (yield from check):
                    damaged.add(game_id)
            yield done
    yield 1
    return damaged


def _merge_family(
    database: Database, family: Family, damaged: set[str], recencies: dict[str, int]
) -> Iterator[tuple[SavedGame, _Outcome]]:
    """Save the family's branches. Yield each of the file's copies with what became of it."""
    arriving = [packed.unpack() for packed in family.in_file]
    in_file = {game.id: game for game in arriving}
    ids = dict.fromkeys([*family.ids, *in_file])
    found = {each: finish(reading_game(database, each)) for each in ids}
    stored = {game_id: old for game_id, old in found.items() if old}
    # Games whose ids are alike by chance have different cards.
    by_start: defaultdict[str, tuple[list[SavedGame], list[SavedGame]]]
    by_start = defaultdict(lambda: ([], []))
    for game in arriving:
        by_start[start_text(game.start)][1].append(game)
    for game_id, old in stored.items():
        game = old.game
        if game_id in damaged:
            if game_id not in in_file:
                continue
            game = finish(repairing(game, in_file[game_id]))
        by_start[start_text(game.start)][0].append(game)

    for branch in (each for sides in by_start.values() for each in joined(*sides)):
        recency = max((recencies[game.id] for game in branch.arriving), default=0)
        if branch.here:
            outcome = _update(database, branch, stored, recency)
        else:
            game = replace(branch.game, id=free_id(database, branch.game.id))
            put_game(database, row_values(game) | {"recency": recency})
            outcome = "added"
        for place, game in enumerate(branch.arriving):
            yield game, "known" if place else outcome


def _update(
    database: Database, branch: Branch, stored: dict[str, StoredGame], recency: int
) -> _Outcome:
    """Save the branch in place of its copies here, under the id of the one played last."""
    *others, old = sorted((stored[copy.id] for copy in branch.here), key=lambda each: each.recency)
    for other in others:
        remove_game(database, other.game.id)
    game = replace(branch.game, id=old.game.id)
    if old.is_usable and game == old.game:
        return "known"
    values = row_values(game) | {"revision": old.revision, "recency": old.recency}
    # If the play is the same, it keeps its place in the list, and a tab that has it open plays on.
    play = ("steps", "cursor", "won_at")
    if not old.is_usable or any(getattr(game, name) != getattr(old.game, name) for name in play):
        values |= {"revision": old.revision + 1, "recency": recency or old.recency}
    update_game(database, values, old.game if old.is_usable else None)
    is_known = old.is_usable and game == replace(old.game, practice=game.practice)
    return "known" if is_known else "updated"
