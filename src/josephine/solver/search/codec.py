"""A position, written as the kernel's records."""

from array import array
from ctypes import memmove
from functools import lru_cache, reduce
from itertools import accumulate, chain
from typing import Any

from josephine.rules.cards import DECK, SUITS, rank_of, suit_of
from josephine.rules.position import Position
from josephine.rules.variants import Build, Variant
from josephine.solver.kernel.board import bags
from josephine.solver.kernel.board.columns import extended
from josephine.solver.kernel.records import SLOTS_A_WORD, Context, State
from josephine.solver.search.prunings import Pruning

CODES = {card: 16 * SUITS.index(suit_of(card)) + rank_of(card) for card in DECK}
_COUNTING_STEPS = 20_000


def buried_depths(position: Position) -> list[int]:
    """Count the cards under each column's last run. The solver treats every card as face up."""
    depths = []
    for column in position.columns:
        depth = max(len(column) - 1, 0)
        while depth and position.rules.builds(column[depth], column[depth - 1]):
            depth -= 1
        depths.append(depth)
    return depths


def home_bag(position: Position) -> bags.Bag:
    """Return the cards on the foundations, with a card of rank 0 under each foundation."""
    masks = [0, 0, 0]
    for index, heights in enumerate(position.foundations):
        for level, height in enumerate(heights):
            masks[level] |= (2 << height) - 1 << 16 * index
    return masks[0], masks[1], masks[2]


def encode(position: Position, prunings: Pruning) -> tuple[Context, State]:
    """Return a search's context, and its first state."""
    depths = buried_depths(position)
    # The strong count remembers its answers by one word of buried slots.
    if sum(depths) > SLOTS_A_WORD:
        prunings &= ~Pruning.STRONG_COUNT
    context, state = Context.from_buffer_copy(_blank_context(position.rules, prunings)), State()
    _encode_columns(position, depths, context, state)
    _encode_pile(position, context, state, first_slot=sum(depths))
    bags.write(state.home, home_bag(position))
    state.redeals, state.before = position.redeals, -1
    return context, state


@lru_cache(maxsize=32)
def _blank_context(rules: Variant, prunings: Pruning) -> Context:
    """Return a context with the rules and no cards."""
    context = Context(columns=rules.columns, decks=rules.decks, runs_move=rules.runs_move)
    context.counting_steps = _COUNTING_STEPS
    context.by_suit = rules.build is Build.SAME_SUIT
    context.by_colour = rules.build is Build.OTHER_COLOUR
    for at, onto in enumerate(SUITS):
        takers = (index for index, suit in enumerate(SUITS) if rules.suits_build(suit, onto))
        context.takers[at] = sum(1 << 16 * index for index in takers)
    for pruning in _usable(rules, prunings):
        setattr(context, str(pruning.name).lower(), True)
    return context


def _usable(rules: Variant, prunings: Pruning) -> Pruning:
    """Return those of the prunings that are sound, and worth their time, under these rules."""
    if rules.build is not Build.SAME_SUIT:
        prunings &= ~(Pruning.MERGED_RUNS | Pruning.CHEAP_COUNT | Pruning.STRONG_COUNT)
    if not rules.runs_move or rules.decks != 2:
        prunings &= ~Pruning.MERGED_RUNS
    if not prunings & Pruning.MERGED_RUNS:
        prunings &= ~Pruning.LONE_BUILD
    # With parents in three suits there are so many steps aside that nothing is saved.
    if rules.runs_move or rules.build is Build.OTHER_SUIT or not prunings & Pruning.COLUMN_ORDER:
        prunings &= ~Pruning.LATE_SHUFFLES
    if rules.decks == 1:
        prunings &= ~Pruning.STRONG_COUNT
    return prunings


def _encode_columns(position: Position, depths: list[int], context: Any, state: Any) -> None:
    buried: list[int] = []
    pinned, loose = [], []
    for index, depth in enumerate(depths):
        cards = [CODES[card] for card in position.columns[index]]
        context.dealt[index][: len(cards)] = cards
        context.column_slot[index] = len(buried)
        blockers = 0
        for at in range(1, depth + 1):
            blockers += any(cards[at] & ~15 < lower < cards[at] for lower in cards[:at])
            context.blockers[index][at] = blockers
        run = 0
        for card in cards[depth:]:
            run = extended(run, card)
        state.runs[index], state.buried[index] = run, depth
        state.gaps += not cards
        first_loose = depth + 1 if depth else 0
        buried += cards[:depth]
        pinned += cards[depth:first_loose]
        loose += cards[first_loose:]
    for name, cards in (("buried_cards", buried), ("pinned", pinned), ("loose", loose)):
        setattr(state, name, reduce(bags.plus, cards, bags.EMPTY))


def _encode_pile(position: Position, context: Any, state: Any, first_slot: int) -> None:
    pile = [CODES[card] for card in position.waste + position.stock]
    end = first_slot + len(pile)
    context.pile[first_slot:end], context.pile_start, context.pile_end = pile, first_slot, end
    context.pile_slots = _words((1 << end) - (1 << first_slot))
    undrawn = [*accumulate(reversed(pile), bags.plus, initial=bags.EMPTY)][::-1]
    # As one flat copy, since ctypes is slow to take rows one by one.
    words = array("q", chain(*undrawn)).tobytes()
    memmove(context.undrawn[first_slot], words, len(words))
    state.untouched = _words((1 << end) - 1)
    state.waste_size = len(position.waste)
    state.drawn = first_slot + len(position.waste)
    state.top = state.drawn - 1


def _words(slots: int) -> tuple[int, ...]:
    return tuple(slots >> SLOTS_A_WORD * word & (1 << SLOTS_A_WORD) - 1 for word in range(3))
