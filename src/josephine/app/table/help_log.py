"""The record of the help that a player asks for."""

from collections import Counter
from contextlib import suppress

from josephine.store.database import Database, StoreError
from josephine.store.games import GameStore


class HelpLog:
    """Help is given even while nothing can be saved, and is then saved before the next move."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._hints: Counter[str] = Counter()
        self._coached: set[str] = set()

    def note_hint(self, game_id: str) -> None:
        self._hints[game_id] += 1
        with suppress(StoreError):
            self.save()

    def note_coach(self, game_id: str) -> None:
        self._coached.add(game_id)
        with suppress(StoreError):
            self.save()

    def save(self) -> None:
        """Write what is still unsaved. Call it outside any transaction, which might roll back."""
        if not (self._hints or self._coached):
            return
        games = GameStore(self._database)
        with self._database.transaction():
            for game_id, count in self._hints.items():
                games.count_hints(game_id, count)
            for game_id in self._coached:
                games.mark_assisted(game_id)
        self._hints.clear()
        self._coached.clear()
