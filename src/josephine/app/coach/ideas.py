"""Name the idea that a line of play shows, when it is looked at by itself."""

from josephine.app.coach.events import count_gaps, events_of
from josephine.app.coach.lines import Line, first_gesture
from josephine.app.coach.payoffs import Gain, payoffs_of
from josephine.formats.ideas import Idea
from josephine.rules.moves import WASTE


def idea_in(line: Line) -> Idea | None:
    """Return the idea of a combination, or None if it is only a plain move."""
    gains = {each.payoff["gain"] for each in payoffs_of(line)}
    if wins_a_column(line):
        return "win_a_column"
    if Gain.EMPTIES_COLUMN in gains:
        return "empty_a_column"
    if splits_a_run(line):
        return "split_a_run"
    if len(line.steps) > 1 and any(step[0].source == WASTE for step in line.steps):
        return "waste_first"
    return "dig_first" if Gain.FREES_CARDS in gains else None


def wins_a_column(line: Line) -> bool:
    """Tell whether the line puts cards in an empty column, and ends with no fewer empty ones."""
    gaps = [count_gaps(position) for position in line.positions]
    lowest_since_a_gap = min(gaps[gaps.index(max(gaps[:-1])) :])
    return gaps[0] <= gaps[-1] > lowest_since_a_gap < max(gaps[:-1])


def splits_a_run(line: Line) -> bool:
    """Tell whether the line moves a card off the one that it is built on, and then plays that."""
    events, index = events_of(line.start, line.moves), 0
    for position, step in zip(line.positions, line.steps, strict=False):
        event, is_single = events[index], len(first_gesture(position, step)) == 1
        parent = event.left if is_single and event.move.source != WASTE else None
        if parent and not event.goes_up and position.rules.builds(event.lifted.card, parent.card):
            later = events[index + 1 :]
            if any(each.lifted == parent and each.goes_up for each in later):
                return True
        index += len(step)
    return False
