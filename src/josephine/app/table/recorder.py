"""Writing a game's steps and its place in them to the saves, within the caller's transaction."""

from copy import copy
from dataclasses import replace

from josephine.app.table.dealer import Dealer
from josephine.app.table.endings import Endings
from josephine.app.table.snapshot import time_shown
from josephine.app.table.turns import Turn, Turns
from josephine.formats.steps import check_move_count
from josephine.rules.game import Game
from josephine.store.copies import count_the_won_copy
from josephine.store.database import Database
from josephine.store.games import GameRecord, GameStore


class Recorder:
    def __init__(self, database: Database, turns: Turns, dealer: Dealer, endings: Endings) -> None:
        self._database, self._turns, self._dealer, self._endings = database, turns, dealer, endings
        self._games = GameStore(database)

    def put_step(
        self, turn: Turn, record: GameRecord, before: Game, after: Game, *, by_coach: bool
    ) -> tuple[GameRecord, Game]:
        """Save the step that leads from `before` to `after`, and return the game as saved.

        The step that Redo would have made keeps the steps after it. Any other replaces them.
        """
        clock = max(record.elapsed_ms, turn.elapsed_ms)
        is_redo = before.can_redo and before.positions[after.cursor] == after.position
        holds_win = before.positions[-1].is_won and self._games.is_won(record.id)
        if before.can_redo and not holds_win:
            self._note_restart(record, before, clock)
        if is_redo:
            after = copy(before)
            after.redo()
            if not holds_win:
                self._games.mark_started(record.id)
                self._games.put_step_time(record.id, after.cursor, clock)
        else:
            check_move_count(sum(map(len, after.steps)))
            if holds_win and record.lesson is None:
                record = self._branch_off(record, before)
            self._games.mark_started(record.id)
            self._games.put_step(record.id, after.cursor, after.steps[-1], clock)
        if not self._games.is_won(record.id):
            watched_from = _watched_from(record.watched_from, after, by_coach, is_redo)
            record = replace(record, watched_from=watched_from)
            if not record.begun or (after.position.is_won and watched_from is None):
                self._games.put_won_zone(record.id, turn.minutes_east)
        return self.put_place(record, after, clock, went_back=False), after

    def put_place(
        self, record: GameRecord, game: Game, clock: int, *, went_back: bool
    ) -> GameRecord:
        """Save the game's cursor and clock as its next revision, and return the new record."""
        clock = time_shown(record, game, clock)
        changed = replace(record, revision=record.revision + 1, elapsed_ms=clock)
        self._games.put_state(changed, game, went_back=went_back)
        if game.position.is_won and record.practice:
            count_the_won_copy(self._database, record.id)
        return self._turns.record_of(record.id)

    def put_result(self, record: GameRecord, game: Game) -> None:
        self._games.put_result(record, game, self._endings.known(game.position).status)

    def _note_restart(self, record: GameRecord, game: Game, clock: int) -> None:
        """Mark the game if its clock was wound back: its time no longer tells how long it took.

        This waits for a new move, so that a restart that Redo takes back leaves no mark.
        """
        if clock < self._games.step_time(record.id, len(game.steps)):
            self._games.mark_restarted(record.id)

    def _branch_off(self, record: GameRecord, game: Game) -> GameRecord:
        """Put a won game back at its win, and return a copy in which to play another move."""
        won = Game(game.positions[0], game.steps)
        self._games.put_state(replace(record, revision=record.revision + 1), won, went_back=False)
        branch = self._dealer.copy_of(game, record.deal, record.level, record.daily)
        return replace(branch, elapsed_ms=record.elapsed_ms)


def _watched_from(began: int | None, game: Game, by_coach: bool, is_redo: bool) -> int | None:
    """Return after how many steps the coach took over for good, or None if the player ends it.

    `began` is that number before the step that has just led to the game's cursor.
    """
    if by_coach:
        return game.cursor - 1 if began is None else min(began, game.cursor - 1)
    if began is None or not is_redo:
        return None
    # A player who makes the coach's steps by hand, from the first on, takes them over one by one.
    if game.cursor != began + 1:
        return began
    return game.cursor if game.can_redo else None
