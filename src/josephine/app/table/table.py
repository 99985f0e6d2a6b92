"""Opening and playing games. Every change is on disk before its snapshot is returned."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeAlias, TypedDict

from josephine.app.puzzles.tries import PuzzleTries
from josephine.app.puzzles.view import puzzle_with_id
from josephine.app.table.dead_ends import DeadEnds
from josephine.app.table.dealer import Dealer, id_of_shared
from josephine.app.table.gestures import moves_for
from josephine.app.table.help_log import HelpLog
from josephine.app.table.replays import Replays
from josephine.app.table.snapshot import Snapshot, Snapshots, time_shown
from josephine.app.table.view import ShownMove, shown_move, trail, visible_piles
from josephine.deals.dailies import Daily
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.formats.links import Link, writing_link
from josephine.rules.cards import Card
from josephine.rules.deal import deal_number
from josephine.rules.game import Game, Step
from josephine.rules.legality import refusal
from josephine.rules.levels import Level
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.store.copies import count_the_won_copy
from josephine.store.database import Database
from josephine.store.deleted_games import delete_game, restore_game
from josephine.store.games import DamagedGameError, GameRecord, GameStore, derived_id
from josephine.store.settings import load_settings
from josephine.work import Work

_POINTERS_KEPT = 16


class UnknownGameError(LookupError):
    def __init__(self, game_id: str) -> None:
        super().__init__(f"there is no saved game {game_id!r}")


class NoHelpError(Exception):
    def __init__(self) -> None:
        super().__init__("a puzzle has no hints and no coach: `judge` shows its solution")


class StaleError(Exception):
    """The game has moved on since the caller last saw it."""

    def __init__(self, current: Snapshot) -> None:
        super().__init__("the game has changed since that revision")
        self.current = current


@dataclass(frozen=True, slots=True)
class Turn:
    """The game as the caller last saw it, and the caller's clock."""

    game_id: str
    revision: int
    elapsed_ms: int
    minutes_east: int | None = None


class Look(TypedDict):
    """A position of the game's history."""

    step: int
    piles: dict[str, list[Card | None]]
    bookmarks: list[int]


class GameLink(Link):
    daily: str | None


# Changes the game. It gets the clock, and returns the moves played and the clock after them.
_Change: TypeAlias = Callable[[Game, int], tuple[Step, int]]


class Table:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._games = GameStore(database)
        self._dead_ends = DeadEnds()
        self._dealer = Dealer(self._games, self._dead_ends)
        self._help = HelpLog(database)
        self.replays = Replays(self._games)
        self._snapshots = Snapshots(database, self.replays, self._dead_ends)
        self._puzzles = PuzzleTries(database, self._dealer, self.replays)
        # By game: the revision at which a move was last pointed out, and that move.
        self._pointed_out: dict[str, tuple[int, ShownMove]] = {}

    def resume(self, game_id: str | None = None) -> Snapshot:
        """That game if it exists, else the one played last, else the welcome deal."""
        with self._database.transaction():
            record = (
                (self._games.find(game_id) if game_id else None)
                or self._games.latest()
                or self._dealer.welcome()
            )
            return self._opened(record)

    def view(self, game_id: str) -> Snapshot:
        """That game, to look at. It does not become the one played last."""
        record = self.record_of(game_id)
        return self._snapshots.of(record)

    def open_deal(
        self, variant: str | None, number: str | None, request_key: str | None = None
    ) -> Snapshot:
        """That deal, resumed if it is unfinished; with no number, a new one at the chosen level.

        The same `request_key` gives the same new game, even after the program was restarted.
        """
        variant = variant or DEFAULT_VARIANT
        with self._database.transaction():
            if number is None:
                level = load_settings(self._database).level
                game_id = derived_id(f"request {request_key}") if request_key else None
                dealt = self._games.find(game_id) if game_id else None
                return self._opened(dealt or self._dealer.at_level(variant, level, game_id))
            chosen = deal_number(number)
            record = self._if_intact(self._games.unfinished(variant, chosen))
            return self._opened(record or self._dealer.numbered(variant, chosen))

    def open_daily(self, day: date, level: Level) -> Snapshot:
        daily = Daily(day, level)
        with self._database.transaction():
            record = self._if_intact(self._games.unfinished_daily(str(day), level))
            return self._opened(record or self._dealer.daily(daily))

    def open_again(self, game_id: str) -> Snapshot:
        """The same cards as a new game. The old one stays as it is."""
        with self._database.transaction():
            old = self.record_of(game_id)
            return self._opened(self._dealer.again(old, self.replays.game_of(old).positions[0]))

    def open_lesson(self, number: int) -> Snapshot:
        with self._database.transaction():
            return self._opened(self._dealer.lesson(number))

    def open_puzzle(self, puzzle_id: str) -> Snapshot:
        with self._database.transaction():
            return self._opened(self._puzzles.unsolved_try(puzzle_id))

    def opening_shared(
        self, game: Game, number: int | None = None, daily: Daily | None = None
    ) -> Work[Snapshot]:
        """Open a game from a link or a layout, standing where that says."""
        first_id = yield from id_of_shared(game)
        with self._database.transaction():
            record, played_on = self._dealer.shared(first_id, game, number, daily)
            self._games.make_latest(record.id)
        self.replays.keep(record, game)
        opened = self._snapshots.of(record)
        if played_on:
            opened["played_on"] = played_on.id
        return (yield from self.settling(opened))

    def settling(self, snapshot: Snapshot, defer: bool = False) -> Work[Snapshot]:
        """The snapshot once its search for a dead end is over. With `defer`, as it is."""
        return self._snapshots.settling(snapshot, defer)

    def delete(self, game_id: str) -> None:
        self._help.save()
        with self._database.transaction():
            delete_game(self._database, game_id)
        self.replays.forget(game_id)

    def restore(self, game_id: str) -> None:
        with self._database.transaction():
            if not restore_game(self._database, game_id):
                raise UnknownGameError(game_id)

    def play(
        self, turn: Turn, source: str, count: int, target: str | None, careful: bool = False
    ) -> Snapshot:
        """Drop cards on `target`, or tap them when there is none.

        A `careful` move, or one that was pointed out, is followed by no automatic move that
        could lose the game. One that is both is the coach's, playing out its win.
        Making the move that Redo would make keeps the steps after it.
        """
        self._help.save()
        with self._database.transaction():
            record = self._up_to_date(turn)
            auto = "off" if record.lesson else load_settings(self._database).auto_moves
            auto = "safe" if record.puzzle else auto
            saved = self.replays.game_of(record)
            game = copy(saved)
            moves = moves_for(game.position, source, count, target)
            was_shown = self._was_pointed_out(turn, game, moves)
            is_bold = auto == "all" and not (careful or was_shown)
            step = game.play(*moves, auto="all" if is_bold else auto != "off")
            if record.puzzle:
                self._puzzles.note_step(record, game)
            clock = max(record.elapsed_ms, turn.elapsed_ms)
            keeps_win = saved.positions[-1].is_won and self._games.is_won(record.id)
            repeats = saved.can_redo and saved.positions[game.cursor] == game.position
            if repeats:
                game = copy(saved)
                game.redo()
                if not keeps_win:
                    self._games.mark_started(record.id)
                    self._games.put_step_time(record.id, game.cursor, clock)
            else:
                if keeps_win and record.lesson is None:
                    record = self._branch_off(record, saved)
                self._games.mark_started(record.id)
                self._games.put_step(record.id, game.cursor, step, clock)
            if not self._games.is_won(record.id):
                is_coachs = careful and was_shown and record.assisted
                watched_from = _watched_from(record.watched_from, game, is_coachs, repeats)
                record = replace(record, watched_from=watched_from)
                if game.position.is_won and watched_from is None:
                    self._games.put_won_zone(record.id, turn.minutes_east)
            changed = self._put_state(record, game, clock, went_back=False)
            self._games.put_result(changed, game, self._dead_ends.status_of(game.position))
        self.replays.keep(changed, game)
        return self._snapshots.of(changed, trail(saved.position, step))

    def undo(self, turn: Turn, steps: int = 1) -> Snapshot:
        def change(game: Game, clock: int) -> tuple[Step, int]:
            for _ in range(min(steps, game.cursor)):
                game.undo()
            return (), clock

        return self._apply(turn, change)

    def redo(self, turn: Turn, steps: int = 1) -> Snapshot:
        def change(game: Game, clock: int) -> tuple[Step, int]:
            redone = [game.redo() for _ in range(min(steps, len(game.steps) - game.cursor))]
            # A restart zeroes the clock, and redo takes that back too.
            played_at = self._games.step_time(turn.game_id, game.cursor) if redone else 0
            return redone[0] if len(redone) == 1 else (), max(clock, played_at)

        return self._apply(turn, change)

    def restart(self, turn: Turn) -> Snapshot:
        """The game keeps its score and standing until the first move of the new try."""

        def change(game: Game, clock: int) -> tuple[Step, int]:
            game.restart()
            return (), 0

        return self._apply(turn, change, keeps_result=True)

    def keep_time(self, turn: Turn) -> None:
        """Save the clock between moves. It raises if the caller is behind, like any turn."""
        if turn.elapsed_ms <= self._up_to_date(turn).elapsed_ms:
            return
        with self._database.transaction():
            record = self._up_to_date(turn)
            if not self.replays.game_of(record).position.is_won:
                self._games.put_time(record.id, max(turn.elapsed_ms, record.elapsed_ms))

    def look(self, turn: Turn, step: int, marked: bool | None = None) -> Look:
        """Looking back is no undo. `marked` sets or clears a bookmark there."""
        with self._database.transaction():
            positions = self.replays.game_of(self._up_to_date(turn)).positions
            step = min(step, len(positions) - 1)
            if marked is not None:
                self._games.put_bookmark(turn.game_id, step, marked)
            bookmarks = self._games.bookmarks(turn.game_id)
            return Look(step=step, piles=visible_piles(positions[step]), bookmarks=bookmarks)

    def linking(self, turn: Turn) -> Work[GameLink]:
        record = self._up_to_date(turn)
        link = yield from writing_link(self.replays.game_of(record), record.deal)
        return GameLink(**link, daily=record.daily)

    def record_of(self, game_id: str) -> GameRecord:
        record = self._games.find(game_id)
        if record is None:
            raise UnknownGameError(game_id)
        return record

    def load(self, turn: Turn) -> Game:
        """The game, for fair help, with nothing counted against it yet."""
        return copy(self.replays.game_of(self._open_to_help(turn)))

    def load_for_hint(self, turn: Turn) -> Position:
        """The position, counting one hint against the game."""
        position = self.replays.game_of(self._up_to_date(turn)).position
        self._help.note_hint(turn.game_id)
        return position

    def load_for_coach(self, turn: Turn) -> tuple[Game, bool]:
        """The game, for help that reads the stock, and whether it is marked as assisted."""
        record = self._open_to_help(turn)
        game = copy(self.replays.game_of(record))
        # Writing out one's own win shows nothing new.
        if not (record.assisted or game.position.is_won):
            self._help.note_coach(record.id)
        return game, record.assisted or not self._games.is_won(record.id)

    def load_puzzle(self, turn: Turn, show: bool) -> tuple[Puzzle, Game, bool]:
        """The puzzle, the try at it, and whether its solution is on show, which `show` asks for."""
        record = self._up_to_date(turn)
        if not record.puzzle:
            raise UnknownGameError(record.id)
        if show and not record.assisted:
            with self._database.transaction():
                self._games.mark_shown(record.id)
        puzzle = puzzle_with_id(self._database, record.puzzle)
        return puzzle, copy(self.replays.game_of(record)), show or record.assisted

    def point_out(self, turn: Turn, move: ShownMove) -> None:
        """Note that the player has been advised to make this move next."""
        self._pointed_out.pop(turn.game_id, None)
        self._pointed_out[turn.game_id] = turn.revision, move
        if len(self._pointed_out) > _POINTERS_KEPT:
            del self._pointed_out[next(iter(self._pointed_out))]

    def _was_pointed_out(self, turn: Turn, game: Game, moves: list[Move]) -> bool:
        revision, move = self._pointed_out.get(turn.game_id, (None, None))
        if revision != turn.revision or refusal(game.position, moves[0]):
            return False
        return shown_move(game.position, moves) == move

    def _branch_off(self, record: GameRecord, game: Game) -> GameRecord:
        """A win is never played over. It goes back to its end, and play goes on in a copy."""
        won = Game(game.positions[0], game.steps)
        self._games.put_state(replace(record, revision=record.revision + 1), won, went_back=False)
        branch = self._dealer.copy_of(game, record.deal, record.level, record.daily)
        return replace(branch, elapsed_ms=record.elapsed_ms)

    def _opened(self, record: GameRecord) -> Snapshot:
        self._games.make_latest(record.id)
        return self._snapshots.of(record)

    def _apply(self, turn: Turn, change: _Change, *, keeps_result: bool = False) -> Snapshot:
        self._help.save()
        with self._database.transaction():
            record = self._up_to_date(turn)
            # A copy, so that a failed save leaves memory agreeing with the disk.
            game = copy(self.replays.game_of(record))
            before, cursor = game.position, game.cursor
            played, clock = change(game, max(record.elapsed_ms, turn.elapsed_ms))
            changed = self._put_state(record, game, clock, went_back=game.cursor < cursor)
            if not keeps_result:
                self._games.put_result(changed, game, self._dead_ends.status_of(game.position))
        self.replays.keep(changed, game)
        return self._snapshots.of(changed, trail(before, played))

    def _put_state(
        self, record: GameRecord, game: Game, clock: int, *, went_back: bool
    ) -> GameRecord:
        """Save the game as its next revision. Back at its win, it has the win's time again."""
        clock = time_shown(record, game, clock)
        changed = replace(record, revision=record.revision + 1, elapsed_ms=clock)
        self._games.put_state(changed, game, went_back=went_back)
        if game.position.is_won and record.practice:
            count_the_won_copy(self._database, record.id)
        return self.record_of(record.id)

    def _up_to_date(self, turn: Turn) -> GameRecord:
        record = self.record_of(turn.game_id)
        if record.revision != turn.revision:
            raise StaleError(self._snapshots.of(record))
        return record

    def _open_to_help(self, turn: Turn) -> GameRecord:
        record = self._up_to_date(turn)
        if record.puzzle:
            raise NoHelpError
        return record

    def _if_intact(self, record: GameRecord | None) -> GameRecord | None:
        try:
            return record if record and self.replays.game_of(record) else None
        except DamagedGameError:
            return None


def _watched_from(began: int | None, game: Game, is_coachs: bool, repeats: bool) -> int | None:
    """Where the coach's closing run of steps begins, now that one has led to the cursor."""
    if is_coachs:
        return game.cursor - 1 if began is None else min(began, game.cursor - 1)
    if began is None or not repeats:
        return None
    # Only retracing the coach's steps from the first of them makes them the player's.
    if game.cursor != began + 1:
        return began
    return game.cursor if game.can_redo else None
