"""Moves as numbers, and the piles that both models of the columns share."""

from josephine.solver.kernel.bags import ACES, CARDS, SUIT, holds, put, take
from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.records import SLOTS_A_WORD, Game, State

NOTHING, DRAW, WASTE_HOME, WASTE_DOWN, COLUMN_HOME = range(5)
SHIFT, SHUFFLE = 5, 6  # among plain columns: a shift that can be undone is a shuffle
HEAD_DOWN, LOOSE_HOME = 7, 8  # among merged runs
DRAWN_SHIFT = 22  # a move in the trail says, from this bit up, how far to draw before it


@jit
def pack(kind: int, column: int, detail: int, count: int) -> int:
    """`detail` is the target column among plain columns, and the card among merged runs."""
    return kind | column << 4 | detail << 8 | count << 16


@jit
def unpack(move: int) -> tuple[int, int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 255, move >> 16 & 15


@jit
def offer(game: Game, kind: int, column: int, detail: int, count: int) -> None:
    game.moves[game.move_count] = pack(kind, column, detail, count)
    game.move_count += 1


@jit
def note(game: Game, kind: int, column: int, detail: int, count: int) -> None:
    if game.noting:
        game.notes[game.note_count] = pack(kind, column, detail, count)
        game.note_count += 1


@jit
def is_won(game: Game, state: State) -> bool:
    return state.home[game.decks - 1] & CARDS == CARDS


@jit
def kindred(game: Game, cards: int) -> int:
    """The same ranks, in each suit that builds on theirs."""
    if game.by_suit:
        return cards
    related = 0
    for suit in range(4):
        related |= (cards >> 16 * suit & SUIT) * game.takers[suit]
    return related


@jit
def safe_home(game: Game, state: State) -> int:
    """The cards that go home as soon as they can."""
    lowest = state.home[game.decks - 1]
    may_be_needed = kindred(game, ~lowest & CARDS & ~ACES) << 1
    return lowest << 1 & ~lowest & CARDS & ~may_be_needed if game.safe_home else 0


@jit
def builds(game: Game, card: int, onto: int) -> bool:
    return holds(game.takers[onto >> 4] << (onto & 15) >> 1, card)


@jit
def waste_top(game: Game, state: State) -> int:
    """Rank 0 when the waste is empty, which no mask of cards holds."""
    return game.pile[state.top] if state.waste_size else 0


@jit
def draw(game: Game, state: State) -> None:
    note(game, DRAW, 0, 0, 0)
    state.top = state.drawn
    state.drawn += 1
    state.waste_size += 1


@jit
def _vacate(state: State, slot: int) -> None:
    state.untouched[slot // SLOTS_A_WORD] ^= 1 << slot % SLOTS_A_WORD


@jit
def lift_waste(game: Game, state: State) -> int:
    slot = state.top + 0
    card = game.pile[slot]
    _vacate(state, slot)
    state.waste_size -= 1
    if state.waste_size:
        while not holds(state.untouched[slot // SLOTS_A_WORD], slot % SLOTS_A_WORD):
            slot -= 1
        state.top = slot
    return card + 0


@jit
def send_waste_home(game: Game, state: State) -> None:
    note(game, WASTE_HOME, 0, 0, 0)
    put(state.home, lift_waste(game, state))


@jit
def head_of(game: Game, state: State, column: int) -> int:
    """Of a column that has buried cards, or whose last one was just dug out."""
    return game.dealt[column, state.buried[column]] + 0


@jit
def dig(game: Game, state: State, column: int) -> int:
    """Brings the column's last buried card into play."""
    state.buried[column] -= 1
    _vacate(state, game.column_slot[column] + state.buried[column])
    card = head_of(game, state, column)
    take(state.buried_cards, card)
    return card


@jit
def run_goes_deeper(game: Game, state: State, column: int) -> bool:
    depth = state.buried[column]
    return depth > 0 and builds(
        game, head_of(game, state, column), game.dealt[column, depth - 1] + 0
    )
