"""Say what a move achieves, as far as the player can see."""

from enum import StrEnum
from functools import reduce

from josephine.app.coach.lines import as_one_move
from josephine.rules.cards import ACE, Card, rank_of
from josephine.rules.dead_end import is_progress
from josephine.rules.game import Step
from josephine.rules.moves import DRAW, FOUNDATION, WASTE, column_index
from josephine.rules.position import Position


class Purpose(StrEnum):
    DRAW = "draw"
    REDEAL = "redeal"
    EMPTIES_COLUMN = "empties_column"
    FREES_ACE = "frees_ace"
    GOES_UP = "goes_up"
    WASTE_CARD_PLAYS = "waste_card_plays"
    TURNS_CARD = "turns_card"
    JOINS_RUNS = "joins_runs"
    FREES_CARD = "frees_card"
    SAVES_WASTE_CARD = "saves_waste_card"
    UNCOVERS = "uncovers"
    REARRANGES = "rearranges"


def purpose_of(position: Position, gesture: Step) -> tuple[Purpose, Card | None]:
    """Return the best thing that is true of a gesture, and the face-up card that it uncovers."""
    move = as_one_move(position, gesture)
    if move.turns_stock:
        return Purpose.DRAW if move == DRAW else Purpose.REDEAL, None
    cards = position.face_up(move.source)
    under = cards[-move.count - 1] if len(cards) > move.count else None
    from_waste, goes_up = move.source == WASTE, move.target == FOUNDATION
    builds = not goes_up and bool(position.face_up(move.target))
    turns = not from_waste and under is None and position.hidden[column_index(move.source)] > 0
    plays = under is not None and _plays(reduce(Position.play, gesture, position), under)
    digs = not from_waste and is_progress(position, move)
    whole_run = not from_waste and move.count == position.run_length(column_index(move.source))
    facts = {
        Purpose.EMPTIES_COLUMN: not (from_waste or under or turns) and (goes_up or builds),
        Purpose.FREES_ACE: under is not None and rank_of(under) == ACE,
        Purpose.GOES_UP: goes_up,
        Purpose.WASTE_CARD_PLAYS: from_waste and plays,
        Purpose.TURNS_CARD: turns,
        Purpose.JOINS_RUNS: whole_run and builds and move.count > 1,
        Purpose.FREES_CARD: plays,
        Purpose.SAVES_WASTE_CARD: from_waste,
        Purpose.UNCOVERS: digs,
    }
    return next((purpose for purpose, holds in facts.items() if holds), Purpose.REARRANGES), under


def _plays(position: Position, card: Card) -> bool:
    """Tell whether the card could go up or be built on another. Empty columns do not count."""
    ends = (column[-1] for column in position.columns if column)
    return position.fits_foundation(card) or any(position.rules.builds(card, end) for end in ends)
