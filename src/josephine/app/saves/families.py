"""Sorting the games of a file, and those here, into families: the copies of one game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from josephine.formats.export.packed_game import PackedGame
from josephine.formats.saved_game import GameSummary
from josephine.store.copies import family_of, is_early_copy
from josephine.store.database import Database
from josephine.store.saved_games import listing_games, reading_game
from josephine.work import finish

_MOST_DEALT_IN_A_SECOND = 50  # more than this are not one game's copies


@dataclass(slots=True)
class Family:
    ids: list[str] = field(default_factory=list)  # of the copies here
    in_file: list[PackedGame] = field(default_factory=list)


def families_of(database: Database, games: Sequence[PackedGame]) -> list[Family]:
    """Return the families that have a copy in the file, in the file's order."""
    here = finish(listing_games(database))
    originals = _originals_of_early_copies(database, games, here)

    def name_of(game_id: str) -> str:
        while game_id in originals:
            game_id = originals[game_id]
        return family_of(str(game_id))

    families: defaultdict[str, Family] = defaultdict(Family)
    for game in games:
        families[name_of(game.summary.id)].in_file.append(game)
    for summary in here:
        if family := families.get(name_of(summary.id)):
            family.ids.append(summary.id)
    return list(families.values())


def _originals_of_early_copies(
    database: Database, games: Sequence[PackedGame], here: list[GameSummary]
) -> dict[str, str]:
    """Return the id of each copy that release 0.1 made, with its original's id.

    Such ids show no kinship, but the two games were dealt in the same second, and one is practice.
    """
    in_file = {game.summary.id: game for game in games}
    summaries = [*here, *(game.summary for game in games)]
    times = {summary.created_at for summary in summaries if summary.practice}
    dealt_at: defaultdict[str, set[str]] = defaultdict(set)
    for summary in summaries:
        if summary.created_at in times:
            dealt_at[summary.created_at].add(summary.id)
    originals = {}
    for ids in dealt_at.values():
        for game_id in ids if 1 < len(ids) <= _MOST_DEALT_IN_A_SECOND else ():
            stored = finish(reading_game(database, game_id))
            copies = [stored.game] if stored else []
            if game_id in in_file:
                copies.append(in_file[game_id].unpack())
            for other in ids - {game_id}:
                if any(is_early_copy(copy, other) for copy in copies):
                    originals[game_id] = other
    return originals
