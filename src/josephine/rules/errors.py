"""What the rules raise. All are ValueErrors, and each message names the cause."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from josephine.rules.cards import Card


class NotationError(ValueError):
    """The text is not a move at all."""


class PositionError(ValueError):
    """The position or variant cannot exist."""


class VariantError(PositionError):
    """No variant has this id."""


class DealNumberError(ValueError):
    """No deal has this number."""


class MsDealError(DealNumberError):
    """The number is of one of PySolFC's "ms" deals that has no equal here."""


class Code(StrEnum):
    WRONG_SUIT = "wrong_suit"
    SAME_COLOUR = "same_colour"
    SAME_SUIT = "same_suit"
    WRONG_RANK = "wrong_rank"
    ONTO_ACE = "onto_ace"
    RUN_BROKEN = "run_broken"
    RUNS_DO_NOT_MOVE = "runs_do_not_move"
    RUN_TOO_LONG = "run_too_long"
    COVERED = "covered"
    WASTE_TOP_ONLY = "waste_top_only"
    FOUNDATION_NEEDS_ACE = "foundation_needs_ace"
    FOUNDATION_ORDER = "foundation_order"
    FOUNDATION_ONE_CARD = "foundation_one_card"
    FOUNDATION_KEEPS = "foundation_keeps"
    NO_REDEAL = "no_redeal"
    REDEAL_FIRST = "redeal_first"
    CANNOT_REDEAL = "cannot_redeal"
    FACE_DOWN = "face_down"
    TOO_FEW_CARDS = "too_few_cards"
    NO_SUCH_COLUMN = "no_such_column"
    SAME_PILE = "same_pile"
    NOT_A_TARGET = "not_a_target"
    NOWHERE_TO_GO = "nowhere_to_go"
    HEADS_ITS_COLUMN = "heads_its_column"
    NO_DRAW_IN_PUZZLE = "no_draw_in_puzzle"


_SENTENCES = {
    Code.WRONG_SUIT: "{card} does not go on {onto}: columns build down by suit",
    Code.SAME_COLOUR: "{card} does not go on {onto}: colours must alternate",
    Code.SAME_SUIT: "{card} does not go on {onto}: the suits must differ",
    Code.WRONG_RANK: "{card} does not go on {onto}: the rank must be one lower",
    Code.ONTO_ACE: "{card} does not go on {onto}: nothing goes on an ace",
    Code.RUN_BROKEN: "the run breaks at {card}",
    Code.RUNS_DO_NOT_MOVE: "runs do not move in this variant",
    Code.RUN_TOO_LONG: "the run is too long: empty columns needed to carry it: {columns}",
    Code.COVERED: "{card} is covered by cards that are no run with it",
    Code.WASTE_TOP_ONLY: "only the top card of the waste plays",
    Code.FOUNDATION_NEEDS_ACE: "{card} cannot go up: a foundation starts with an ace",
    Code.FOUNDATION_ORDER: "{card} cannot go up: the foundation needs {needs} next",
    Code.FOUNDATION_ONE_CARD: "a foundation takes one card at a time",
    Code.FOUNDATION_KEEPS: "a card on a foundation stays there",
    Code.NO_REDEAL: "the stock is empty and there is no redeal",
    Code.REDEAL_FIRST: "the stock is empty: turn the waste over first, with the move r",
    Code.CANNOT_REDEAL: "the waste turns over only when the stock is empty and a redeal is left",
    Code.FACE_DOWN: "a face-down card does not play",
    Code.TOO_FEW_CARDS: "pile {pile} has too few cards",
    Code.NO_SUCH_COLUMN: "there is no column {pile}",
    Code.SAME_PILE: "the cards are already in column {pile}",
    Code.NOT_A_TARGET: "cards go only to a column or a foundation",
    Code.NOWHERE_TO_GO: "{card} has nowhere to go",
    Code.HEADS_ITS_COLUMN: "{card} already heads a column: an empty one would change nothing",
    Code.NO_DRAW_IN_PUZZLE: "a puzzle is solved without a draw",
}


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is refused. It names face-up cards only, so a player may be shown it."""

    code: Code
    card: Card | None = None
    onto: Card | None = None
    needs: Card | None = None
    pile: str | None = None
    columns: int | None = None  # how many empty ones would carry the run

    def __str__(self) -> str:
        return _SENTENCES[self.code].format_map(asdict(self))


class IllegalMoveError(ValueError):
    """The rules forbid the move; `reason` says why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
