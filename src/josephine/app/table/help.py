"""Handing a game to the hints, the coach or a puzzle's judge, and recording the help given."""

from contextlib import suppress
from copy import copy

from josephine.app.puzzles.view import puzzle_with_id
from josephine.app.table.turns import Turn, Turns, UnknownGameError
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.rules.game import Game
from josephine.rules.position import Position
from josephine.store.database import Database, StoreError
from josephine.store.games import GameRecord, GameStore


class NoHelpError(Exception):
    def __init__(self) -> None:
        super().__init__("a puzzle has no hints and no coach: `judge` shows its solution")


class Help:
    """Help is given even while nothing can be saved. It is then saved before the next move."""

    def __init__(self, database: Database, turns: Turns) -> None:
        self._database, self._turns = database, turns
        self._games = GameStore(database)
        self._unsaved_hints: set[tuple[str, Position]] = set()
        self._unsaved_coaching: set[str] = set()

    def fair_game(self, turn: Turn) -> Game:
        """Return the game for help that reads no unseen card. This records nothing."""
        return self._load(turn)[1]

    def count_hint(self, turn: Turn, position: Position) -> None:
        """Count a hint against the game, unless it has had one in that position already."""
        self._unsaved_hints.add((self._load(turn)[0].id, position))
        with suppress(StoreError):
            self.save()

    def coached_game(self, turn: Turn) -> Game:
        """Return the game for help that reads the stock, and mark it as assisted.

        A game that is won stays unassisted, though later games of its cards do not.
        """
        record, game = self._load(turn)
        # At its win no card is unseen, so the coach has nothing to give away.
        if not (record.assisted or game.position.is_won):
            self._unsaved_coaching.add(record.id)
            with suppress(StoreError):
                self.save()
        return game

    def puzzle_try(self, turn: Turn, shows_solution: bool) -> tuple[Puzzle, Game]:
        """Return the puzzle and the try at it, which is marked once its solution is shown."""
        record, game = self._turns.load(turn)
        if not record.puzzle:
            raise UnknownGameError(record.id)
        if shows_solution and not record.assisted:
            with self._database.transaction():
                self._games.mark_shown(record.id)
        return puzzle_with_id(self._database, record.puzzle), copy(game)

    def save(self) -> None:
        """Write what is still unsaved. Call it outside any transaction, which might roll back."""
        if not (self._unsaved_hints or self._unsaved_coaching):
            return
        with self._database.transaction():
            for game_id, position in self._unsaved_hints:
                self._games.count_hint(game_id, position)
            for game_id in self._unsaved_coaching:
                self._games.mark_assisted(game_id)
        self._unsaved_hints.clear()
        self._unsaved_coaching.clear()

    def _load(self, turn: Turn) -> tuple[GameRecord, Game]:
        record, game = self._turns.load(turn)
        if record.puzzle:
            raise NoHelpError
        return record, copy(game)
