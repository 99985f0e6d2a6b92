"""Name the idea that a line of play shows, when it is looked at by itself."""

from josephine.app.coach.events import events_of, regaining_gap
from josephine.app.coach.lines import Line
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
    """Tell whether the line puts cards in an empty column, and then empties one."""
    return regaining_gap(events_of(line)) is not None


def splits_a_run(line: Line) -> bool:
    """Tell whether the line moves a card off the one that it is built on, and sends that up."""
    events = events_of(line)
    sent_up = {event.lifted for event in events if event.goes_up}
    return any(
        event.left in sent_up
        and event.move.source != WASTE
        and not event.goes_up
        and line.start.rules.builds(event.lifted.card, event.left.card)
        for event in events
        if event.left
    )
