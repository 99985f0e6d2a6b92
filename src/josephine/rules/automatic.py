"""Moves made for the player: the safe ones, and the finish."""

from typing import TypeAlias

from josephine.rules.cards import ACE, KING, SUITS, Card, rank_of, suit_of
from josephine.rules.moves import FOUNDATION, WASTE, Move
from josephine.rules.position import Position

# Past this many positions the search for the finish gives up, and the next move tries again.
# Only three decks come near it.
_SEARCH_LIMIT = 2000

_Waiting: TypeAlias = frozenset[tuple[str, Card]]


def is_safe(position: Position, card: Card) -> bool:
    """Tell whether the card can go up and will never be missed on the table."""
    rank, suit = rank_of(card), suit_of(card)
    # Until every foundation of the suit is ready, its twin may need this very place.
    if min(position.heights(suit)) < rank - 1:
        return False
    # An ace never needs holding: it can always go up.
    return rank - 1 <= ACE or all(
        min(position.heights(other)) >= rank - 1
        for other in SUITS
        if position.rules.suits_build(other, suit)
    )


def safe_move(position: Position) -> Move | None:
    for source, card in _ready_to_go_up(position):
        if is_safe(position, card):
            return Move(source, FOUNDATION)
    return None


def any_move_up(position: Position) -> Move | None:
    """Return a move to a foundation: a safe one if there is one, else one that may lose."""
    ready = _ready_to_go_up(position)
    return safe_move(position) or (Move(ready[0][0], FOUNDATION) if ready else None)


def finishing_moves(position: Position) -> list[Move]:
    """Return the moves that win by only sending cards up, if any do. It reads no unseen card."""
    if position.stock or any(position.hidden) or _is_knotted(position):
        return []
    return _send_all_up(position, frozenset(), set()) or []


def _is_knotted(position: Position) -> bool:
    """Try to prove quickly that sending cards up cannot win, to spare the search its worst cases.

    Such a win peels the piles from their playable ends in rising rank. Played backwards, it
    peels them from their covered ends in falling rank.
    """
    piles = (position.waste, *position.columns)
    rising = {(height + 1, suit) for suit in SUITS for height in position.heights(suit)}
    falling = {(KING, suit) for suit in SUITS}
    return not (
        _peels([list(pile) for pile in piles], rising, step=1)
        and _peels([list(reversed(pile)) for pile in piles], falling, step=-1)
    )


def _peels(piles: list[list[Card]], free: set[tuple[int, str]], step: int) -> bool:
    """Tell whether the piles can be emptied from their ends if twins never compete for a place.

    `free` holds the ranks and suits that may leave. Each card that leaves adds the rank `step` on.
    """
    while ready := [p for p in piles if p and (rank_of(p[-1]), suit_of(p[-1])) in free]:
        for pile in ready:
            card = pile.pop()
            free.add((rank_of(card) + step, suit_of(card)))
    return not any(piles)


def _send_all_up(
    position: Position, waiting: _Waiting, tried: set[tuple[Position, _Waiting]]
) -> list[Move] | None:
    """Search for an order in which every card goes up, and return it or None.

    Twins compete for a foundation, so each card that fits is tried both ways: it goes now, or it
    joins `waiting` until its twin has gone.
    """
    if position.is_won:
        return []
    if (position, waiting) in tried or len(tried) >= _SEARCH_LIMIT:
        return None
    tried.add((position, waiting))
    for source, card in _ready_to_go_up(position):
        if (source, card) in waiting:
            continue
        move = Move(source, FOUNDATION)
        still_waiting = frozenset(entry for entry in waiting if entry[1] != card)
        rest = _send_all_up(position.play(move), still_waiting, tried)
        if rest is not None:
            return [move, *rest]
        if min(position.heights(suit_of(card))) == rank_of(card) - 1:
            return None  # every twin had a place, so waiting cannot do better
        waiting |= {(source, card)}
    return None


def _ready_to_go_up(position: Position) -> list[tuple[str, Card]]:
    """List the playable cards that fit a foundation, with their piles, lowest rank first."""
    ready = [
        (pile, cards[-1])
        for pile in (WASTE, *position.column_names())
        if (cards := position.face_up(pile)) and position.fits_foundation(cards[-1])
    ]
    return sorted(ready, key=lambda entry: rank_of(entry[1]))
