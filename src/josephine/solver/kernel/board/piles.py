"""Moves as numbers, and the piles that both models of the columns share."""

from josephine.solver.kernel.board.bags import (
    ACES,
    CARDS,
    SUIT,
    holds,
    plus,
    put,
    read,
    take,
    write,
)
from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.records import SLOTS_A_WORD, Context, State

NOTHING, DRAW, WASTE_HOME, WASTE_DOWN, COLUMN_HOME = range(5)
SHIFT, SHUFFLE = 5, 6  # among plain columns: a shift that can be undone is a shuffle
HEAD_DOWN, LOOSE_HOME = 7, 8  # among merged runs
PREPARED = 7  # `late_shuffles.py` adds this to the kinds that it uses, to tell its moves apart
REDEAL = 14
# Which moves to list. The proof needs EVERY_MOVE. The adviser takes LIKELY_MOVES: a run is carried
# through gaps in one move, and a card that has a parent never takes a gap. The beam takes
# FEW_MOVES: as those, but a run is split into a gap only to send the card under it home.
EVERY_MOVE, LIKELY_MOVES, FEW_MOVES = range(3)
DRAWN_SHIFT = 22  # a move in the trail says, from this bit up, how far to draw before it


@jit
def pack(kind: int, column: int, detail: int, count: int) -> int:
    """Write a move as a number. `detail` is the target column, or among merged runs the card."""
    return kind | column << 4 | detail << 8 | count << 16


@jit
def unpack(move: int) -> tuple[int, int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 255, move >> 16 & 15


@jit
def offer(context: Context, kind: int, column: int, detail: int, count: int) -> None:
    """Add a move to the list in `context.moves`."""
    context.moves[context.move_count] = pack(kind, column, detail, count)
    context.move_count += 1


@jit
def note(context: Context, kind: int, column: int, detail: int, count: int) -> None:
    """Add a single move to `context.notes`, if a move is being spelt out."""
    if context.noting:
        context.notes[context.note_count] = pack(kind, column, detail, count)
        context.note_count += 1


@jit
def is_won(context: Context, state: State) -> bool:
    return state.home[context.decks - 1] & CARDS == CARDS


@jit
def kindred(context: Context, cards: int) -> int:
    """Return the cards of the same ranks as these, in each suit that builds on theirs."""
    if context.by_suit:
        return cards
    related = 0
    for suit in range(4):
        related |= (cards >> 16 * suit & SUIT) * context.takers[suit]
    return related


@jit
def safe_home(context: Context, state: State) -> int:
    """Return the cards that a foundation is waiting for, and that nothing can need on the table."""
    lowest = state.home[context.decks - 1]
    may_be_needed = kindred(context, ~lowest & CARDS & ~ACES) << 1
    return lowest << 1 & ~lowest & CARDS & ~may_be_needed if context.safe_home else 0


@jit
def builds(context: Context, card: int, onto: int) -> bool:
    return holds(context.takers[onto >> 4] << (onto & 15) >> 1, card)


@jit
def waste_top(context: Context, state: State) -> int:
    """Return the waste's top card, or 0, which is in no set of cards, if the waste is empty."""
    return context.pile[state.top] if state.waste_size else 0


@jit
def is_untouched(state: State, slot: int) -> bool:
    return holds(state.untouched[slot // SLOTS_A_WORD], slot % SLOTS_A_WORD)


@jit
def is_at_hole(state: State) -> bool:
    """Tell whether the stock's next slot lost its card before the redeal."""
    return state.stock_id != 0 and not is_untouched(state, state.drawn + 0)


@jit
def draw(context: Context, state: State) -> None:
    if not is_at_hole(state):
        note(context, DRAW, 0, 0, 0)
        state.top = state.drawn
        state.waste_size += 1
    state.drawn += 1


@jit
def redeal(context: Context, state: State) -> None:
    """Turn the waste over. With no waste, that is no move, but the redeal is spent all the same."""
    if state.waste_size:
        note(context, REDEAL, 0, 0, 0)
    context.redeals_played += 1
    state.drawn, state.waste_size, state.stock_id = context.pile_start, 0, context.redeals_played
    state.redeals -= 1


@jit
def restock(context: Context, state: State) -> None:
    """Make `context.undrawn` hold this position's stock, since each redeal leaves other holes."""
    if state.stock_id == context.stock_id and state.drawn >= context.stocked_from:
        return
    context.stock_id, context.stocked_from = state.stock_id, state.drawn
    for slot in range(context.pile_end - 1, state.drawn - 1, -1):
        later = read(context.undrawn[slot + 1])
        if is_untouched(state, slot):
            later = plus(later, context.pile[slot] + 0)
        write(context.undrawn[slot], later)
    context.effort += 4


@jit
def _vacate(state: State, slot: int) -> None:
    state.untouched[slot // SLOTS_A_WORD] ^= 1 << slot % SLOTS_A_WORD


@jit
def lift_waste(context: Context, state: State) -> int:
    slot = state.top + 0
    card = context.pile[slot]
    _vacate(state, slot)
    state.waste_size -= 1
    if state.waste_size:
        while not is_untouched(state, slot):
            slot -= 1
        state.top = slot
    return card + 0


@jit
def send_waste_home(context: Context, state: State) -> None:
    note(context, WASTE_HOME, 0, 0, 0)
    put(state.home, lift_waste(context, state))


@jit
def head_of(context: Context, state: State, column: int) -> int:
    """Return the head of a column that has buried cards, or whose last one was just dug out."""
    return context.dealt[column, state.buried[column]] + 0


@jit
def dig(context: Context, state: State, column: int) -> int:
    """Bring the column's last buried card into play, and return it."""
    state.buried[column] -= 1
    _vacate(state, context.column_slot[column] + state.buried[column])
    card = head_of(context, state, column)
    take(state.buried_cards, card)
    return card


@jit
def run_goes_deeper(context: Context, state: State, column: int) -> bool:
    """Tell whether the column's head happens to be built on the buried card beneath it."""
    depth = state.buried[column]
    return depth > 0 and builds(
        context, head_of(context, state, column), context.dealt[column, depth - 1] + 0
    )
