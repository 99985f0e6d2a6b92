"""A game: its dealt cards, a list of steps and a cursor."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from josephine.rules.automatic import any_move_up, finishing_moves, safe_move
from josephine.rules.dead_end import Status, status_of
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.work import Work

Step: TypeAlias = tuple[Move, ...]

STEPS_A_SLICE = 200  # of a replay: about 2 ms


class Game:
    """A step is one gesture with the automatic moves after it; undo and redo go by steps."""

    def __init__(
        self,
        start: Position,
        steps: Iterable[str | Iterable[Move | str]] = (),
        cursor: int | None = None,
    ) -> None:
        """Begin a game, or replay saved `steps` exactly and stand after `cursor` of them."""
        self._positions = [start]
        self._steps: list[Step] = []
        self._append(steps)
        self._stand_at(cursor)

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, and the position after each of `steps`."""
        return tuple(self._positions)

    @property
    def steps(self) -> tuple[Step, ...]:
        """Every step, those that can be redone included."""
        return tuple(self._steps)

    @property
    def cursor(self) -> int:
        """How many steps lead to `position`."""
        return self._cursor

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._steps)

    @property
    def status(self) -> Status:
        """Equals "playing", "won", or a dead end: "no_moves" or "no_progress"."""
        return status_of(self.position)

    def play(self, move: Move | str, *more: Move | str, auto: bool | Literal["all"] = True) -> Step:
        """Play the moves as one step, in place of any redo steps, and return all that it holds.

        Safe moves follow if `auto` is set, and with "all" every card that can go up. The finish
        follows either way, once only sending cards up remains. An illegal move raises and changes
        nothing.
        """
        moves = list(_as_moves((move, *more)))
        position = _after(self.position, moves)
        while auto and (safe := safe_move(position)):
            moves.append(safe)
            position = position.play(safe)
        finish = finishing_moves(position)
        # Only now, so that a bold move never spoils a certain win.
        while auto == "all" and not finish and (bold := any_move_up(position)):
            moves.append(bold)
            position = position.play(bold)
            finish = finishing_moves(position)

        step = (*moves, *finish)
        # New lists, so that a shallow copy of a game is independent of it.
        self._steps = [*self._steps[: self._cursor], step]
        self._cursor += 1
        self._positions = [*self._positions[: self._cursor], _after(position, finish)]
        return step

    def undo(self) -> Step:
        """Take back one step and return it; it is empty at the start of the game."""
        if not self.can_undo:
            return ()
        self._cursor -= 1
        return self._steps[self._cursor]

    def redo(self) -> Step:
        """Play the next undone step again and return it; it is empty if there is none."""
        if not self.can_redo:
            return ()
        self._cursor += 1
        return self._steps[self._cursor - 1]

    def restart(self) -> None:
        """Go back to the deal. The steps stay, to be redone, until a new one is played."""
        self._cursor = 0

    def _append(self, steps: Iterable[str | Iterable[Move | str]]) -> None:
        for step in steps:
            moves = _as_moves(step.split() if isinstance(step, str) else step)
            self._steps.append(moves)
            self._positions.append(_after(self._positions[-1], moves))

    def _stand_at(self, cursor: int | None) -> None:
        self._cursor = len(self._steps) if cursor is None else cursor
        if not 0 <= self._cursor <= len(self._steps):
            raise ValueError(f"the cursor must be from 0 to {len(self._steps)}, not {cursor}")


def replaying(start: Position, steps: Sequence[str], cursor: int | None = None) -> Work[Game]:
    """Build `Game(start, steps, cursor)` as long work."""
    game = Game(start)
    for first in range(0, len(steps), STEPS_A_SLICE):
        if first:
            yield first / len(steps)
        game._append(steps[first : first + STEPS_A_SLICE])
    game._stand_at(cursor)
    return game


def _as_moves(moves: Iterable[Move | str]) -> Step:
    return tuple(move if isinstance(move, Move) else Move.parse(move) for move in moves)


def _after(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = position.play(move)
    return position
