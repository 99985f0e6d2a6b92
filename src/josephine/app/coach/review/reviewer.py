"""Put a review together: the curve of chances, its moments, and what the solver proves."""

from dataclasses import dataclass
from functools import reduce

from josephine.app.coach.combinations import Arrow, arrow, arrows
from josephine.app.coach.knowledge import Knowledge
from josephine.app.coach.last_chance import narrowing_down
from josephine.app.coach.lines import Line, following_hints, played_from
from josephine.app.coach.review.chances import Chances, Noise, curve_through, sampling
from josephine.app.coach.review.finds import Find, finding_best
from josephine.app.coach.review.harm import clash_between
from josephine.app.coach.review.luck import finding_if_luck
from josephine.app.coach.review.moments import Moment, frames_of
from josephine.app.coach.review.reasons import idea_missed, reason_against, reason_for
from josephine.app.coach.review.slips import Slip, finding_slips
from josephine.app.coach.review.tries import TryVerdict, judging_try
from josephine.rules.position import Position
from josephine.solver.players.players import Players
from josephine.solver.support import can_advise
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
        self._last: tuple[Line, Findings] | None = None

    def sketching(self, history: Line, samples: int) -> Work[list[float]]:
        """Return the curve as far as that many measured positions show it."""
        return curve_through((yield from sampling(self._chances, history, samples)))

    def reviewing(self, history: Line) -> Work[Findings]:
        if self._last and self._last[0] == history:
            return self._last[1]
        known = yield from part(sampling(self._chances, history), 0, 0.4)
        curve, is_won = curve_through(known), history.end.is_won
        most = 1 if is_won else _MOST_MOMENTS
        slips = yield from part(finding_slips(self._chances, history, known, most), 0.4, 0.75)
        moments = []
        for slip in slips:
            moments.append((yield from self._explaining(history, slip)))
            yield 0.75 + 0.05 * len(moments)
        if is_won and (find := (yield from finding_best(self._chances, history, curve))):
            moments += [] if slips and slips[0].index == find.index else [_praised(find)]
        lost_from = None if is_won else (yield from part(self._proving(history, known), 0.9, 1))
        self._last = history, Findings(curve, lost_from, moments)
        return self._last[1]

    def judging(self, history: Line, step: int, attempt: Line) -> Work[TryVerdict]:
        """Judge a try at the moment of that step. Raises NoMomentError if there is none."""
        for moment, better in (yield from self.reviewing(history)).moments:
            if moment["step"] == step:
                played = history.positions[step]
                return (yield from judging_try(self._chances, moment, better, played, attempt))
        raise NoMomentError(step)

    def _explaining(self, history: Line, slip: Slip) -> Work[tuple[Moment, Line]]:
        start, step = history.positions[slip.index], history.steps[slip.index]
        own, whole = played_from(history, slip.index), slip.better
        if slip.sound:
            own = Line(
                (slip.better.start, history.positions[slip.index + 1]), (step[len(slip.sound) :],)
            )
            whole = Line((start, *slip.better.positions), (slip.sound, *slip.better.steps))
        clash = clash_between(slip.played, slip.better)
        assert clash, "a line is a candidate only if the played move is in its way"
        if history.end.is_won:
            is_luck = False
        else:
            is_luck = yield from finding_if_luck(self._chances.players, slip.played, slip.better)
        # A run that the player sends up is several moves of one gesture, all from one pile.
        is_automatic = any(move != slip.played[0] for move in slip.sound)
        moment = Moment(
            kind="escape" if history.end.is_won else "luck" if is_luck else "mistake",
            step=slip.index + 1,
            cost=round(slip.cost, 3),
            chance_played=round(slip.chance_played, 3),
            chance_better=round(slip.chance_better, 3),
            idea=idea_missed(own, slip.better, clash),
            played=arrow(slip.better.start, slip.played),
            better=frames_of(whole),
            reason=reason_against(own, slip.better, clash, is_automatic),
            hint=None if slip.sound else (yield from self._finding_good_hint(slip)),
        )
        return moment, whole

    def _finding_good_hint(self, slip: Slip) -> Work[Arrow | None]:
        """Return the hint at a slip, if it is neither line's first move and is about as good."""
        start = slip.better.start
        if not can_advise(start.variant):
            return None
        hints = yield from following_hints(self._knowledge.kernel, start, auto=True)
        others = arrows(slip.better)[0], arrow(start, slip.played)
        if not hints.steps or (first := arrows(hints)[0]) in others:
            return None
        chance = yield from self._chances.measuring(hints.end, Noise.CHECK)
        enough = slip.chance_better - min(_ABOUT_AS_GOOD, slip.cost / 3)
        return first if chance >= enough else None

    def _proving(self, history: Line, known: dict[int, float]) -> Work[int | None]:
        """Find the first position that the solver proves lost. A chance of 0 proves nothing."""
        if hopeful := [index for index, chance in known.items() if chance]:
            # A model player's win, once replayed, spares the solver all the positions before it.
            position = history.positions[max(hopeful)]
            games = yield from self._chances.playing(position, Noise.CURVE)
            win = next(game.moves for game in games if game.is_won)
            if reduce(Position.play, win, position).is_won:
                self._knowledge.note_win(position, win)
        last = len(history.steps)
        bounds = yield from narrowing_down(self._knowledge, history, last, _PROVING_EFFORT)
        return bounds["first_lost"] if bounds["first_lost"] <= last else None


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
