"""Put a review together: the curve of chances, its moments, and what the solver proves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from josephine.app.coach.combinations import arrow, arrows
from josephine.app.coach.knowledge import Knowledge
from josephine.app.coach.last_chance import narrowing_down
from josephine.app.coach.lines import Line, following_hints
from josephine.app.coach.review.chances import Chances, Noise, curve_through, sampling
from josephine.app.coach.review.finds import Find, finding_best
from josephine.app.coach.review.luck import finding_if_luck
from josephine.app.coach.review.moments import Moment, frames_of
from josephine.app.coach.review.reasons import idea_missed, reason_against, reason_for
from josephine.app.coach.review.slips import Slip, finding_slips
from josephine.app.coach.review.tries import TryVerdict, judging_try
from josephine.app.table.view import Arrow
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.players.players import Players
from josephine.work import Work, part

_MOST_MOMENTS = 3
_PROVING_EFFORT = 15_000_000  # about 0.3 s
_ABOUT_AS_GOOD = 0.15  # of a chance


class NoMomentError(LookupError):
    def __init__(self, step: int) -> None:
        super().__init__(f"the review has no moment at step {step}")


@dataclass(frozen=True, slots=True)
class Findings:
    """All that a review found in a game."""

    chances: list[float]  # for each position, from the deal on
    lost_from: int | None  # the first position that is proved lost
    moments: list[tuple[Moment, Line]]  # the costliest first, each with its better line


class Reviewer:
    """Reviews games, and keeps its last review so that tries can be judged against it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._chances = Chances(Players(knowledge.kernel))
        self._last: tuple[tuple[Line, int | None], Findings] | None = None

    def sketching(self, history: Line, samples: int) -> Work[list[float]]:
        """Return the curve as far as that many measured positions show it."""
        return curve_through((yield from sampling(self._chances, history, samples)))

    def reviewing(self, history: Line, watched_from: int | None = None) -> Work[Findings]:
        """Review a game. The coach played any steps after `watched_from`, and none is a moment."""
        if self._last and self._last[0] == (history, watched_from):
            return self._last[1]
        known = yield from part(sampling(self._chances, history), 0, 0.3)
        lost_from, wins = yield from part(self._proving(history, known), 0.3, 0.4)
        if lost_from is not None:
            known[lost_from] = 0  # else a line between two samples might pass above it
        own = history if watched_from is None else history.between(0, watched_from)
        curve, is_won = curve_through(known), own.end.is_won
        seeking = finding_slips(self._chances, own, known, wins, 1 if is_won else _MOST_MOMENTS)
        slips = yield from part(seeking, 0.4, 0.85)
        moments = []
        for slip in slips:
            moments.append((yield from self._explaining(own, slip)))
            yield 0.85 + 0.05 * len(moments)
        if is_won:
            escape = slips[0].index if slips else None
            find = yield from finding_best(self._chances, history, curve, escape)
            moments += [_praised(find)] if find else []
        self._last = (history, watched_from), Findings(curve, lost_from, moments)
        return self._last[1]

    def judging(
        self, history: Line, step: int, attempt: Line, watched_from: int | None = None
    ) -> Work[TryVerdict]:
        """Judge a try at the moment of that step. Raises NoMomentError if there is none."""
        for moment, better in (yield from self.reviewing(history, watched_from)).moments:
            if moment["step"] == step:
                played = history.positions[step]
                return (yield from judging_try(self._chances, moment, better, played, attempt))
        raise NoMomentError(step)

    def _explaining(self, history: Line, slip: Slip) -> Work[tuple[Moment, Line]]:
        rest = history.between(slip.index, len(history.steps))
        whole = slip.line_from(rest.start)
        if history.end.is_won:
            is_luck = False
        else:
            is_luck = yield from finding_if_luck(self._chances.players, slip.played, slip.better)
        moment = Moment(
            kind="escape" if history.end.is_won else "luck" if is_luck else "mistake",
            step=slip.index + 1,
            cost=round(slip.cost, 3),
            chance_played=round(slip.chance_played, 3),
            chance_better=round(slip.chance_better, 3),
            idea=idea_missed(rest, slip.better, slip.clash),
            played=arrow(slip.better.start, slip.played),
            better=frames_of(whole),
            reason=reason_against(rest, slip),
            hint=None if slip.sound else (yield from self._finding_good_hint(slip)),
        )
        return moment, whole

    def _finding_good_hint(self, slip: Slip) -> Work[Arrow | None]:
        """Return the hint at a slip, if it is neither line's first move and is about as good."""
        start = slip.better.start
        hints = yield from following_hints(self._knowledge.kernel, start, auto=True)
        others = arrows(slip.better)[0], arrow(start, slip.played)
        if not hints.steps or (first := arrows(hints)[0]) in others:
            return None
        chance = yield from self._chances.measuring(hints.end, Noise.CHECK)
        enough = slip.chance_better - min(_ABOUT_AS_GOOD, slip.cost / 3)
        return first if chance >= enough else None

    def _proving(
        self, history: Line, known: dict[int, float]
    ) -> Work[tuple[int | None, dict[int, Sequence[Move]]]]:
        """Find the first position that the solver proves lost. A chance of 0 proves nothing.

        If the position before it is proved winnable, also return a win from there, by its index.
        """
        if hopeful := [index for index, chance in known.items() if chance]:
            # A model player's win, once replayed, spares the solver all the positions before it.
            position = history.positions[max(hopeful)]
            games = yield from self._chances.playing(position, Noise.CURVE)
            moves = next(game.moves for game in games if game.is_won)
            if reduce(Position.play, moves, position).is_won:
                self._knowledge.note_win(position, moves)
        last = len(history.steps)
        bounds = yield from narrowing_down(self._knowledge, history, last, _PROVING_EFFORT)
        index, lost = bounds["last_winnable"], bounds["first_lost"]
        if lost > last:
            return None, {}
        if index < 0 or lost > index + 1:
            return lost, {}
        _, win = yield from self._knowledge.deciding(history, index, nodes=0)
        return lost, {index: win}


def _praised(find: Find) -> tuple[Moment, Line]:
    moment = Moment(
        kind="find",
        step=find.index + 1,
        cost=0,
        chance_played=round(find.chance_before, 3),
        chance_better=round(find.chance_after, 3),
        idea=find.idea,
        played=arrows(find.line)[0],
        better=frames_of(find.line),
        reason=reason_for(find.line),
        hint=None,
    )
    return moment, find.line
