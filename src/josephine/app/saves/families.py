"""Sorting the games of a file, and those here, into families: the copies of one game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from josephine.formats.export.packed_game import PackedGame
from josephine.formats.saved_game import GameSummary
from josephine.store.copies import family_of, is_early_copy
from josephine.store.database import Database
from josephine.store.rows import ROWS_A_SLICE
from josephine.store.saved_games import listing_games, reading_game
from josephine.work import Work

_MOST_DEALT_IN_A_SECOND = 50  # more than this are not one game's copies


@dataclass(slots=True, eq=False)
class Family:
    ids: tuple[str, ...] = ()  # of the copies here
    places: list[int] = field(default_factory=list)  # of the copies in the file, from 0


class Families:
    """Those that have a copy in the file, in its order. `finding_families` makes them."""

    def __init__(self, originals: dict[str, str]) -> None:
        self._originals = originals
        self.by_pattern: defaultdict[str, Family] = defaultdict(Family)

    def add_from_file(self, game_id: str, place: int) -> None:
        self.by_pattern[self._pattern(game_id)].places.append(place)

    def add_from_here(self, game_id: str) -> Family | None:
        """Return the game's family, if the file has one of it."""
        family = self.by_pattern.get(self._pattern(game_id))
        if family and game_id not in family.ids:
            family.ids += (game_id,)
        return family

    def _pattern(self, game_id: str) -> str:
        while game_id in self._originals:
            game_id = self._originals[game_id]
        return family_of(str(game_id))


def finding_families(database: Database, games: Sequence[PackedGame]) -> Work[Families]:
    here = yield from listing_games(database)
    yield 0
    families = Families((yield from _finding_early_copies(database, games, here)))
    for place, game in enumerate(games):
        families.add_from_file(game.summary.id, place)
        if place % ROWS_A_SLICE == 0:
            yield 0
    for number, summary in enumerate(here):
        families.add_from_here(summary.id)
        if number % ROWS_A_SLICE == 0:
            yield 0
    return families


def _finding_early_copies(
    database: Database, games: Sequence[PackedGame], here: list[GameSummary]
) -> Work[dict[str, str]]:
    """Return the id of each copy that release 0.1 made, with its original's.

    The two were dealt in the same second, and one of them is practice.
    """
    in_file = {game.summary.id: game for game in games}
    summaries = [*here, *(game.summary for game in games)]
    times = {summary.created_at for summary in summaries if summary.practice}
    dealt_at: defaultdict[str, set[str]] = defaultdict(set)
    for number, summary in enumerate(summaries):
        if summary.created_at in times:
            dealt_at[summary.created_at].add(summary.id)
        if number % ROWS_A_SLICE == 0:
            yield 0
    originals = {}
    for ids in dealt_at.values():
        for game_id in ids if 1 < len(ids) <= _MOST_DEALT_IN_A_SECOND else ():
            stored = yield from reading_game(database, game_id)
            copies = [stored.game] if stored else []
            if game_id in in_file:
                copies.append((yield from in_file[game_id].unpacking()))
            for copy in copies:
                for other in ids - {game_id}:
                    if is_early_copy(copy, other):
                        originals[game_id] = other
                    yield 0
    return originals
