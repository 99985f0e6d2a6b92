"""Explain in cards why one line is better than what was played, and name the idea behind it."""

from collections.abc import Iterator
from typing import TypedDict

from josephine.app.coach.combinations import arrows, steps_leading_up
from josephine.app.coach.events import count_gaps
from josephine.app.coach.ideas import splits_a_run, wins_a_column
from josephine.app.coach.lines import Line, played_from
from josephine.app.coach.payoffs import Gain, Payoff, payoff, payoffs_beyond, payoffs_of
from josephine.app.coach.review.harm import Clash, Harm
from josephine.app.coach.review.slips import Slip
from josephine.app.table.view import Arrow
from josephine.formats.ideas import Idea
from josephine.rules.cards import Card
from josephine.rules.moves import WASTE, column_index

_MOST_GAINS = 2  # that one sentence can carry
_LESSER_GAINS = (Gain.SENDS_UP, Gain.JOINS)


class HarmDone(TypedDict):
    harm: Harm
    card: Card
    other: Card | None
    is_automatic: bool  # the setting "All" sent the card up
    is_for_good: bool  # the buried card was never played, or the filled column never made up for


class Explanation(TypedDict):
    key: Arrow  # the gesture that sets the line on its way
    gains: list[Payoff]  # of the whole line, the best first
    harm: HarmDone | None


def reason_against(rest: Line, slip: Slip) -> Explanation:
    """Tell what the better line gains and the player's moves, up to their next draw, did not.

    `rest` is the game as it was played from the slip's step on.
    """
    line, clash = slip.line_from(rest.start), slip.clash
    gains = [each.payoff for each in payoffs_beyond(line, played_from(rest, 0))]
    kept = () if slip.sound else _kept(line, clash, gains)
    harm = HarmDone(
        harm=clash.harm,
        card=clash.card.card,
        other=clash.other.card if clash.other else None,
        # A run that the player sends up is several moves of one gesture, all from one pile.
        is_automatic=any(move != slip.played[0] for move in slip.sound),
        is_for_good=_is_for_good(rest, clash.harm),
    )
    up_to_clash = slip.better.between(0, clash.event.step + 1 if clash.event else 1)
    key = arrows(slip.better)[steps_leading_up(up_to_clash)[0]]
    return Explanation(key=key, gains=_worth_telling([*gains, *kept]), harm=harm)


def reason_for(line: Line) -> Explanation:
    """Tell what a combination that the player found gains."""
    gains = _worth_telling([each.payoff for each in payoffs_of(line)])
    return Explanation(key=arrows(line)[0], gains=gains, harm=None)


def idea_missed(rest: Line, better: Line, clash: Clash) -> Idea:
    """Name the idea that the better line follows and the `rest` of the game did not begin with."""
    if _is_choice_of_twins(clash):
        return "choose_twin"
    if clash.harm is Harm.SENT_UP:
        return "hold_back"
    if clash.harm is Harm.BURIED:
        # Only the moves that it takes to play the waste's card tell why the draw came too soon.
        needed = better.between(0, clash.event.step + 1) if clash.event else better
        if wins_a_column(needed):
            return "win_a_column"
        return "split_a_run" if splits_a_run(needed) else "waste_first"
    own = played_from(rest, 0)
    if clash.harm is Harm.FILLED_GAP and wins_a_column(better):
        return "win_a_column"
    if count_gaps(better.end) > max(count_gaps(better.start), count_gaps(own.end)):
        return "empty_a_column"
    if splits_a_run(better):
        return "split_a_run"
    if clash.harm is Harm.FILLED_GAP:
        return "choose_for_gap" if clash.other else "keep_a_gap"
    return "dig_first" if clash.event else "hold_back"


def _is_choice_of_twins(clash: Clash) -> bool:
    """Tell whether the better line moves the played card's twin, or builds on its base's twin."""
    if clash.event is None or clash.other is None:
        return False
    if clash.harm is Harm.COVERED:
        onto = clash.event.onto
        return (
            clash.event.lifted == clash.card and onto is not None and onto.card == clash.other.card
        )
    return clash.other.card == clash.card.card


def _is_for_good(rest: Line, harm: Harm) -> bool:
    start, *later = rest.positions
    if harm is Harm.BURIED:
        if rest.end.redeals < start.redeals:
            return False  # the card came round again
        return all(len(position.waste) >= len(start.waste) for position in later)
    return harm is Harm.FILLED_GAP and not any(map(count_gaps, later))


def _kept(better: Line, clash: Clash, gains: list[Payoff]) -> Iterator[Payoff]:
    """Yield what the played move gave up, if the better line still has it at its end."""
    end = better.end
    if clash.harm is Harm.FILLED_GAP:
        has_column = any(
            each["gain"] in (Gain.EMPTIES_COLUMN, Gain.RETURNS_COLUMN) for each in gains
        )
        if not has_column and count_gaps(end) >= count_gaps(better.start):
            yield payoff(Gain.KEEPS_COLUMN, column=end.column_names()[end.columns.index(())])
        return
    piece = clash.other if clash.harm is Harm.COVERED else clash.card
    if clash.harm in (Harm.COVERED, Harm.SENT_UP) and piece and piece.pile != WASTE:
        column = column_index(piece.pile)
        if all(each.columns[column][piece.depth :] == (piece.card,) for each in better.positions):
            yield payoff(Gain.KEEPS_CARD, piece.card, column=piece.pile)


def _worth_telling(gains: list[Payoff]) -> list[Payoff]:
    """Keep the few best. Cards that go up or are merely built come last, as anyone sees those."""
    one_of_a_kind = {each["gain"]: each for each in reversed(gains)}
    ranked = [each for each in gains if one_of_a_kind[each["gain"]] is each]
    ranked.sort(key=lambda each: each["gain"] in _LESSER_GAINS)
    if ranked and ranked[0]["gain"] is Gain.WINS:
        return ranked[:1]
    return [each for each in ranked[:_MOST_GAINS] if each["gain"] is not Gain.JOINS] or ranked[:1]
