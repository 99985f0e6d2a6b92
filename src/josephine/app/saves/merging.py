"""Writing what an import changes into a batch, while play goes on, and finishing the batch."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from josephine.app.saves.damage import finding_fault, repairing
from josephine.app.saves.families import Families, Family, finding_families
from josephine.app.saves.joining import Outcome, joining
from josephine.formats.export.reading import ExportFile
from josephine.formats.saved_game import SavedGame
from josephine.store.database import Database
from josephine.store.games import GameStore
from josephine.store.puzzles import put_puzzles
from josephine.store.rows import ROWS_A_SLICE, key_of
from josephine.store.saved_games import (
    GAME_WEIGHT,
    StoredGame,
    reading_game,
    row_values,
    step_count,
)
from josephine.store.settings import save_settings
from josephine.store.staging import Batch, transacting
from josephine.work import Work, finish, part

# A game's new row, and the key of any that it replaces.
_Change: TypeAlias = tuple[dict[str, Any], str | None]


class Merge:
    """One file's way into the saves. A family that is played meanwhile is joined again."""

    def __init__(self, database: Database, batch: Batch, file: ExportFile) -> None:
        self._database, self._batch, self._file = database, batch, file
        self._outcomes: list[Outcome] = ["known"] * len(file.games)
        self._written: dict[Family, tuple[str, ...]] = {}  # the ids that the batch holds

    def running(self) -> Work[list[Outcome]]:
        """Return what became of each game of the file."""
        families = yield from part(finding_families(self._database, self._file.games), 0, 0)
        yield from self._writing(list(families.by_pattern.values()))
        while True:
            yield 1
            attempt = transacting(self._database, lambda: self._finish(families))
            if not (stale := (yield from part(attempt, 1, 1))):
                return self._outcomes
            yield from part(self._writing(stale), 1, 1)

    def _finish(self, families: Families) -> list[Family]:
        """Finish the batch, or else return the families that must first be written again."""
        changed = map(families.add_from_here, self._batch.take_changed_ids())
        # Where the import changes nothing, a move may be taken to have come after it.
        stale = [each for each in dict.fromkeys(changed) if each and each in self._written]
        for family in stale:
            for game_id in self._written.pop(family):
                self._batch.discard(game_id)
        if sum(map(self._weight, stale)) > 2 * ROWS_A_SLICE:
            return stale
        # Within this transaction, so that no further move can get in between.
        finish(self._writing(stale))
        games = GameStore(self._database)
        in_hand = games.latest()
        is_begun = in_hand and step_count(self._database, key_of(self._database, in_hand.id))
        self._batch.finish()
        if in_hand and is_begun:
            games.make_latest(in_hand.id)
        save_settings(self._database, self._file.settings)
        put_puzzles(self._database, self._file.puzzles)
        return []

    def _weight(self, family: Family) -> int:
        """How much there is to join, counted in steps."""
        here = [step_count(self._database, key_of(self._database, each)) for each in family.ids]
        arriving = [self._file.games[place].step_count for place in family.places]
        return sum(count + GAME_WEIGHT for count in (*here, *arriving))

    def _writing(self, families: Sequence[Family]) -> Work[None]:
        changes: list[_Change] = []
        for number, family in enumerate(families):
            done, then = number / len(families), (number + 1) / len(families)
            if more := (yield from part(self._finding_changes(family), done, done)):
                self._written[family] = tuple(values["id"] for values, _ in more)
                changes += more
            weight = sum(len(values["steps"]) + GAME_WEIGHT for values, _ in changes)
            if changes and (weight >= ROWS_A_SLICE or family is families[-1]):
                yield from part(self._batch.writing(changes), done, then)
                changes = []
                yield then

    def _finding_changes(self, family: Family) -> Work[list[_Change]]:
        arriving = []
        for place in family.places:
            arriving.append((yield from self._file.games[place].unpacking()))
            yield 0
        in_file = {game.id: game for game in reversed(arriving)}
        stored: dict[str, StoredGame] = {}
        here: dict[str, SavedGame] = {}
        for game_id in dict.fromkeys([*family.ids, *in_file]):
            if found := (yield from reading_game(self._database, game_id)):
                stored[game_id] = found
                if game := (yield from _sound_form(found.game, in_file.get(game_id))):
                    here[game_id] = game
                yield 0
        kept, outcomes = yield from joining([*here.values()], arriving, stored.keys() - here.keys())
        repaired = {
            game_id
            for game_id in stored.keys() & in_file.keys()
            if not stored[game_id].is_usable or here[game_id] != stored[game_id].game
        }
        for place, game, outcome in zip(family.places, arriving, outcomes, strict=True):
            is_repair = outcome == "known" and game.id in repaired
            self._outcomes[place] = "updated" if is_repair else outcome
        return [
            _change(game, stored.get(game_id), game_id in repaired)
            for game_id, game in kept.items()
            if game_id in repaired or game_id not in stored or game != stored[game_id].game
        ]


def _sound_form(game: SavedGame, file_copy: SavedGame | None) -> Work[SavedGame | None]:
    """Return the game, repaired if need be, or None if it is damaged and the file has no copy."""
    if file_copy is None:
        return None if (yield from finding_fault(game)) else game
    return game if game == file_copy else (yield from repairing(game, file_copy))


def _change(game: SavedGame, old: StoredGame | None, is_repair: bool) -> _Change:
    values = row_values(game)
    if old is None:
        return values, None
    if not is_repair and game == replace(
        old.game, practice=game.practice, bookmarks=game.bookmarks
    ):
        # It keeps its place in the list, and a tab that has it open plays on.
        return values | {"revision": old.revision, "recency": old.recency}, old.key
    return values | {"revision": old.revision + 1}, old.key
