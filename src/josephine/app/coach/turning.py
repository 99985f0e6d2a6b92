"""The step that lost a game: what it did, what would have won, and whether that could be known."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from typing import TypedDict

from josephine.app.coach.causes import Cause, cause_of
from josephine.app.coach.combinations import (
    Arrow,
    Rated,
    arrow,
    arrows,
    first_combination,
    moves_leading_up,
    rated,
)
from josephine.app.coach.lines import MOST_STEPS, Line, following_plan, played_from
from josephine.app.table.view import ShownMove, shown_move
from josephine.rules.automatic import is_safe
from josephine.rules.game import Step
from josephine.rules.moves import DRAW, FOUNDATION, WASTE, Move, column_index
from josephine.rules.position import Position
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.adviser import advising
from josephine.solver.search.hops import rest_of_win
from josephine.solver.search.result import Result, Verdict
from josephine.solver.search.solve import Budget, solving
from josephine.solver.support import can_advise
from josephine.work import Work

_PLAYED_STEPS_SHOWN = 3
_HINTS_TO_LOOK_BACK = 400  # before the last try, which is from the deal
_STEPS_BACK = (4, 12, 30, 60)


class Blame(StrEnum):
    MISTAKE = "mistake"  # the hints keep the game winnable past the next draw, or all is in sight
    BAD_LUCK = "bad_luck"  # they lose it, here and from earlier, and the better line shows no gain
    UNCLEAR = "unclear"
    AUTOMATIC = "automatic"  # the move was sound, and a bold automatic one after it was not


class Turning(TypedDict):
    played: ShownMove  # the automatic move, if that is to blame
    better: ShownMove
    blame: Blame
    line: list[Arrow]  # how the game went on
    cause: Cause | None
    in_sight: bool  # no card's place was unknown
    hints_win_from: int | None  # an earlier position, sought if the hints do not save this one


@dataclass(frozen=True, slots=True)
class Judge:
    """`auto_moves` is the player's setting. All its searches share the budget."""

    kernel: Kernel
    budget: Budget
    auto_moves: str

    def judging(
        self, history: Line, index: int, win: Sequence[Move]
    ) -> Work[tuple[Turning, Rated]]:
        """The step from that position, which `win` wins. Also the line to play instead."""
        start, step = history.positions[index], history.steps[index]
        sound, win, is_exact = yield from self._finding_losing_move(start, step, win)
        position = reduce(Position.play, step[:sound], start)
        own = 1 if self.auto_moves == "all" else _own_moves(step, start)
        in_sight = len(start.stock) + sum(start.hidden) <= 1
        if sound >= own:
            blame = Blame.AUTOMATIC
        else:
            blame, hinted = yield from self._trying_hints(position)
            win, blame = hinted or win, Blame.MISTAKE if in_sight else blame

        yield 0
        cause, shown_at = (cause_of(position, step[sound], win) if is_exact else None) or (None, 0)
        plan = [*step[:sound], *win]
        better = yield from self._better_line(start, plan, sound + shown_at if cause else None)
        hints_win_from = None
        if blame is Blame.BAD_LUCK:
            hints_win_from = yield from self._finding_win_by_hints(history, index)
            if hints_win_from is not None or better.worth > 1:
                blame = Blame.UNCLEAR

        line = arrows(played_from(history, index))[:_PLAYED_STEPS_SHOWN]
        played = shown_move(start, step[: min(sound + 1, own)])
        if sound:
            line = [arrow(start, step[0]), arrow(position, step[sound])]
        if blame is Blame.AUTOMATIC:
            played = shown_move(position, [step[sound]])
        yield 0
        turning = Turning(
            played=played,
            better=shown_move(start, better.line.steps[0][:1]),
            blame=blame,
            line=line,
            cause=cause,
            in_sight=in_sight,
            hints_win_from=hints_win_from,
        )
        return turning, better

    def solving(self, position: Position, share: float = 0.5) -> Work[Result]:
        """With that share of what is left of the budget."""
        allowed = max(int(self.budget.effort * share), 1)
        own = Budget(allowed)
        # A node costs at least one unit of effort, so only the budget ends the search.
        result = yield from solving(self.kernel, position, allowed, own)
        self.budget.effort -= allowed - own.effort
        return result

    def _finding_losing_move(
        self, position: Position, step: Step, win: Sequence[Move]
    ) -> Work[tuple[int, Sequence[Move], bool]]:
        """How many of its moves are sound, a win after them, and if the next one surely loses."""
        start, sound = position, 0
        for index, move in enumerate(step):
            if index and not _is_safe_move(position, move):
                rest = rest_of_win(
                    reduce(Position.play, step[:sound], start), win, step[sound:index]
                )
                if not rest:
                    result = yield from self.solving(position)
                    if result.verdict is not Verdict.WINNABLE:
                        return sound, win, result.verdict is Verdict.LOST
                    rest = list(result.moves)
                sound, win = index, rest
            position = position.play(move)
        return sound, win, True

    def _trying_hints(self, position: Position) -> Work[tuple[Blame, list[Move]]]:
        """Follows them through the next draw. Also a win that begins so, if there is one."""
        if not can_advise(position.variant):
            return Blame.UNCLEAR, []
        moves: list[Move] = []
        while DRAW not in moves[-1:] and (move := (yield from advising(self.kernel, position))):
            moves.append(move)
            position = position.play(move)
        result = yield from self.solving(position, share=0.9)
        if result.verdict is Verdict.WINNABLE:
            return Blame.MISTAKE, [*moves, *result.moves]
        return Blame.BAD_LUCK if result.verdict is Verdict.LOST else Blame.UNCLEAR, []

    def _better_line(self, start: Position, win: list[Move], point: int | None) -> Work[Rated]:
        """The win's move at `point` with just what it needs, if that is short. Else its opening."""
        auto = self.auto_moves != "off"
        if point is not None:
            needed = moves_leading_up(start, win[: point + 1])
            if DRAW not in needed and len(needed) <= 2 * MOST_STEPS:
                return rated((yield from following_plan(start, needed, auto)))
        return first_combination((yield from following_plan(start, win, auto)))

    def _finding_win_by_hints(self, history: Line, index: int) -> Work[int | None]:
        """An earlier position from which hints alone win the game."""
        asked = 0
        for earlier in (*(index - back for back in _STEPS_BACK if back < index), 0):
            if earlier and asked > _HINTS_TO_LOOK_BACK:
                continue
            position = history.positions[earlier]
            while move := (yield from advising(self.kernel, position)):
                position, asked = position.play(move), asked + 1
            if position.is_won:
                return earlier
        return None


def _is_safe_move(position: Position, move: Move) -> bool:
    return move.target == FOUNDATION and is_safe(position, position.face_up(move.source)[-1])


def _own_moves(step: Step, position: Position) -> int:
    """How many of the step's moves one gesture can have made: a run goes up card by card."""
    if step[0].target != FOUNDATION or step[0].source == WASTE:
        return 1
    longest = position.run_length(column_index(step[0].source))
    return next((n for n, move in enumerate(step[:longest]) if move != step[0]), longest)
