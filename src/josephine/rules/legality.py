"""Why a move may not be played. Each function returns None when it may."""

from josephine.rules.cards import ACE, Card, make_card, rank_of, suit_of
from josephine.rules.errors import Code, Reason
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, STOCK, WASTE, Move, column_index
from josephine.rules.piles import Piles
from josephine.rules.variants import Build, Variant

_SUIT_MISMATCH = {
    Build.SAME_SUIT: Code.WRONG_SUIT,
    Build.OTHER_COLOUR: Code.SAME_COLOUR,
    Build.OTHER_SUIT: Code.SAME_SUIT,
}


def refusal(piles: Piles, move: Move) -> Reason | None:
    """Return why the rules forbid the move."""
    if move == DRAW:
        if piles.stock:
            return None
        return Reason(Code.REDEAL_FIRST if piles.can_redeal else Code.NO_REDEAL)
    if move == REDEAL:
        return None if piles.can_redeal else Reason(Code.CANNOT_REDEAL)
    return lift_refusal(piles, move.source, move.count) or landing_refusal(piles, move)


def lift_refusal(piles: Piles, source: str, count: int) -> Reason | None:
    """Return why these cards cannot leave their pile as one, wherever they might go."""
    reason = run_refusal(piles, source, count)
    are_in_reach = reason is None or reason.code is Code.RUN_BROKEN
    if are_in_reach and count > 1 and not piles.rules.runs_move:
        return Reason(Code.RUNS_DO_NOT_MOVE)
    return reason


def run_refusal(piles: Piles, source: str, count: int) -> Reason | None:
    """Return why the last `count` cards of the pile are neither a playable card nor a run."""
    if source == FOUNDATION:
        return Reason(Code.FOUNDATION_KEEPS)
    if source == STOCK:
        return Reason(Code.FACE_DOWN)
    if source == WASTE:
        if not piles.waste:
            return Reason(Code.TOO_FEW_CARDS, pile=source)
        return Reason(Code.WASTE_TOP_ONLY) if count > 1 else None
    if column_index(source) >= len(piles.columns):
        return Reason(Code.NO_SUCH_COLUMN, pile=source)
    if count > len(piles.columns[column_index(source)]):
        return Reason(Code.TOO_FEW_CARDS, pile=source)
    if count > len(piles.face_up(source)):
        return Reason(Code.FACE_DOWN)
    breaks_at = piles.rules.first_break(piles.face_up(source)[-count:])
    return Reason(Code.RUN_BROKEN, card=breaks_at) if breaks_at else None


def landing_refusal(piles: Piles, move: Move) -> Reason | None:
    """Return why the move's target does not take its cards, given that they may be lifted."""
    card = piles.face_up(move.source)[-move.count]
    if move.target in (STOCK, WASTE):
        return Reason(Code.NOT_A_TARGET)
    if move.target == FOUNDATION:
        if move.count > 1:
            return Reason(Code.FOUNDATION_ONE_CARD)
        return _foundation_refusal(piles, card)
    if column_index(move.target) >= len(piles.columns):
        return Reason(Code.NO_SUCH_COLUMN, pile=move.target)
    if move.target == move.source:
        return Reason(Code.SAME_PILE, pile=move.target)
    column = piles.face_up(move.target)
    return _build_refusal(piles.rules, card, column[-1]) if column else None


def _foundation_refusal(piles: Piles, card: Card) -> Reason | None:
    if piles.fits_foundation(card):
        return None
    suit = suit_of(card)
    nearest = max(height for height in piles.heights(suit) if height < rank_of(card))
    code = Code.FOUNDATION_ORDER if nearest else Code.FOUNDATION_NEEDS_ACE
    return Reason(code, card=card, needs=make_card(nearest + 1, suit))


def _build_refusal(rules: Variant, card: Card, onto: Card) -> Reason | None:
    if rules.builds(card, onto):
        return None
    if rank_of(onto) == ACE:
        code = Code.ONTO_ACE
    elif rules.suits_build(suit_of(card), suit_of(onto)):
        code = Code.WRONG_RANK
    else:
        code = _SUIT_MISMATCH[rules.build]
    return Reason(code, card=card, onto=onto)
