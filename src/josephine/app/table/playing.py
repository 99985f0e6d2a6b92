"""Making moves and taking them back. Every change is on disk before its snapshot is returned."""

from collections.abc import Callable
from copy import copy
from typing import Literal, TypeAlias

from josephine.app.puzzles.tries import note_puzzle_step
from josephine.app.table.gestures import moves_for
from josephine.app.table.help import Help
from josephine.app.table.plain_ending import obvious_tap
from josephine.app.table.recorder import Recorder
from josephine.app.table.replays import Replays
from josephine.app.table.snapshot import Snapshot, Snapshots
from josephine.app.table.turns import Turn, Turns
from josephine.rules.game import Game, Step
from josephine.store.database import Database
from josephine.store.games import GameRecord, GameStore
from josephine.store.settings import load_settings
from josephine.work import Work

# Who chose a move: the player alone, the player following advice, or the coach playing its win.
Mover: TypeAlias = Literal["player", "advice", "coach"]

# Moves a game's cursor. It gets the clock, and returns the moves to show and the clock after them.
_Travel: TypeAlias = Callable[[Game, int], tuple[Step, int]]


class NotPlainError(Exception):
    def __init__(self) -> None:
        super().__init__("the game cannot be finished: obvious taps alone may not win it")


class Playing:
    def __init__(
        self,
        database: Database,
        turns: Turns,
        recorder: Recorder,
        help_given: Help,
        replays: Replays,
        snapshots: Snapshots,
    ) -> None:
        self._database, self._turns, self._recorder = database, turns, recorder
        self._help, self._replays, self._snapshots = help_given, replays, snapshots
        self._games = GameStore(database)

    def play(
        self, turn: Turn, source: str, count: int, target: str | None, by: Mover = "player"
    ) -> Snapshot:
        """Drop a pile's last `count` cards on `target`, or tap them when there is none."""
        self._help.save()
        with self._database.transaction():
            record, before = self._turns.load(turn)
            game = copy(before)
            moves = moves_for(game.position, source, count, target)
            step = game.play(*moves, auto=self._automatic_moves(record, by))
            if record.puzzle:
                note_puzzle_step(self._database, record, game, turn.minutes_east)
            record, game = self._recorder.put_step(
                turn, record, before, game, by_coach=by == "coach"
            )
            self._recorder.put_result(record, game)
        return self._shown(record, game, before, step)

    def finishing(self, turn: Turn) -> Work[Snapshot]:
        """Play out a plain ending as the player's own moves, each tap a step."""
        if not (yield from self._snapshots.finding_ending(self._turns.load(turn)[0]))["can_finish"]:
            self._turns.load(turn)  # A game that moved on meanwhile is stale instead.
            raise NotPlainError
        self._help.save()
        with self._database.transaction():
            record, game = self._turns.load(turn)
            first, played = game, list[Step]()
            while not game.position.is_won:
                before, game = game, copy(game)
                played.append(game.play(*obvious_tap(game.position)))
                record, game = self._recorder.put_step(turn, record, before, game, by_coach=False)
            self._recorder.put_result(record, game)
        return self._shown(record, game, first, sum(played, ()))

    def undo(self, turn: Turn, steps: int = 1) -> Snapshot:
        def travel(game: Game, clock: int) -> tuple[Step, int]:
            for _ in range(min(steps, game.cursor)):
                game.undo()
            return (), clock

        return self._travel(turn, travel)

    def redo(self, turn: Turn, steps: int = 1) -> Snapshot:
        def travel(game: Game, clock: int) -> tuple[Step, int]:
            redone = [game.redo() for _ in range(min(steps, len(game.steps) - game.cursor))]
            # A restart zeroes the clock, and redo takes that back too.
            played_at = self._games.step_time(turn.game_id, game.cursor) if redone else 0
            return redone[0] if len(redone) == 1 else (), max(clock, played_at)

        return self._travel(turn, travel)

    def restart(self, turn: Turn) -> Snapshot:
        """Go back to the deal. The game keeps its score and standing until its next move."""

        def travel(game: Game, clock: int) -> tuple[Step, int]:
            game.restart()
            return (), 0

        return self._travel(turn, travel, keeps_result=True)

    def keep_time(self, turn: Turn) -> None:
        """Save the clock between moves. Like any turn, this tells a caller that it is behind."""
        if turn.elapsed_ms <= self._turns.load(turn)[0].elapsed_ms:
            return
        with self._database.transaction():
            record, game = self._turns.load(turn)
            if not game.position.is_won:
                self._games.put_time(record.id, max(turn.elapsed_ms, record.elapsed_ms))

    def _automatic_moves(self, record: GameRecord, by: Mover) -> bool | Literal["all"]:
        """Return which cards go up by themselves after a move, as `Game.play` takes it."""
        if record.lesson is not None:
            return bool(record.puzzle)
        chosen = load_settings(self._database).auto_moves
        # Advice counts on the other cards staying where they are, unless they are safe.
        return "all" if chosen == "all" and by == "player" else chosen != "off"

    def _travel(self, turn: Turn, travel: _Travel, *, keeps_result: bool = False) -> Snapshot:
        self._help.save()
        with self._database.transaction():
            record, before = self._turns.load(turn)
            game = copy(before)
            step, clock = travel(game, max(record.elapsed_ms, turn.elapsed_ms))
            went_back = game.cursor < before.cursor
            record = self._recorder.put_place(record, game, clock, went_back=went_back)
            if not keeps_result:
                self._recorder.put_result(record, game)
        return self._shown(record, game, before, step)

    def _shown(self, record: GameRecord, game: Game, before: Game, played: Step) -> Snapshot:
        """Return the changed game's snapshot. Memory learns of a change only once it is saved."""
        self._replays.keep(record, game)
        return self._snapshots.after(record, before.position, played)
