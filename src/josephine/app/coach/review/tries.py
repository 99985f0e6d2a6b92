"""Judge the player's own try at a moment of the review."""

from typing import Literal, TypeAlias

from josephine.app.coach.lines import Line
from josephine.app.coach.review.better import arrangement
from josephine.app.coach.review.chances import Chances, Noise, at_next_draw
from josephine.app.coach.review.moments import Moment
from josephine.rules.position import Position
from josephine.work import Work

# "good" keeps the chances by another way than the review's, and "missed" has let them go.
TryVerdict: TypeAlias = Literal["go_on", "found", "good", "missed"]

_MOST_OF_THE_GAIN, _LITTLE_OF_THE_GAIN = 0.7, 0.15


def judging_try(
    chances: Chances, moment: Moment, better: Line, played: Position, attempt: Line
) -> Work[TryVerdict]:
    """Judge a try by its chances at its next draw. `played` is where the game's own step led."""
    here = arrangement(attempt.end)
    along_the_line = list(map(arrangement, better.positions))
    if attempt.end.is_won or here == along_the_line[-1]:
        return "found"
    if here in along_the_line:
        return "go_on"
    if here == arrangement(played) and moment["kind"] != "find":
        return "missed"

    low, high = moment["chance_played"], moment["chance_better"]
    if moment["kind"] == "find":
        low = min(low, high / 2)  # a fine combination may have raised the chances by nothing
    good = low + _MOST_OF_THE_GAIN * (high - low)
    poor = low + _LITTLE_OF_THE_GAIN * (high - low)

    now = yield from chances.measuring(attempt.end, Noise.CHECK)
    if attempt.steps[-1][0].turns_stock:
        return "good" if now >= good else "missed"
    # A move gets credit only for a gain that was not there without it.
    with_it = yield from chances.measuring(at_next_draw(attempt.end), Noise.CHECK)
    without = yield from chances.measuring(at_next_draw(attempt.start), Noise.CHECK)
    if now >= good and with_it - without >= good - low:
        return "good"
    was_open = (yield from chances.measuring(attempt.start, Noise.CHECK)) >= (good + poor) / 2
    is_stuck = not attempt.end.legal_moves()
    return "missed" if is_stuck or (now <= poor and was_open) else "go_on"
