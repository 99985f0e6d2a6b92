"""A position, written as the kernel's records."""

from typing import Any

from josephine.rules.cards import DECK, SUITS, rank_of, suit_of
from josephine.rules.position import Position
from josephine.rules.variants import Build
from josephine.solver.kernel.board import bags
from josephine.solver.kernel.board.columns import extended
from josephine.solver.kernel.records import SLOTS_A_WORD, Context, State
from josephine.solver.search.prunings import Pruning

CODES = {card: 16 * SUITS.index(suit_of(card)) + rank_of(card) for card in DECK}


def _usable(position: Position, prunings: Pruning) -> Pruning:
    """Those of the prunings whose arguments hold for this game."""
    rules = position.rules
    if rules.build is not Build.SAME_SUIT:
        prunings &= ~(Pruning.MERGED_RUNS | Pruning.CHEAP_COUNT | Pruning.STRONG_COUNT)
    if not rules.runs_move or rules.decks != 2:
        prunings &= ~Pruning.MERGED_RUNS
    # The strong count is for two or three decks, and remembers by one word of buried slots.
    if rules.decks == 1 or sum(buried_depths(position)) > SLOTS_A_WORD:
        prunings &= ~Pruning.STRONG_COUNT
    return prunings


def buried_depths(position: Position) -> list[int]:
    """For each column, the cards under its last run. To the solver none is face down."""
    depths = []
    for column in position.columns:
        depth = max(len(column) - 1, 0)
        while depth and position.rules.builds(column[depth], column[depth - 1]):
            depth -= 1
        depths.append(depth)
    return depths


def encode(position: Position, prunings: Pruning) -> tuple[Context, State]:
    """A search's context, and its first state."""
    context, state = Context(), State()
    rules = position.rules
    context.columns, context.decks, context.runs_move = rules.columns, rules.decks, rules.runs_move
    context.by_suit = rules.build is Build.SAME_SUIT
    for at, onto in enumerate(SUITS):
        context.takers[at] = sum(
            1 << 16 * index for index, suit in enumerate(SUITS) if rules.suits_build(suit, onto)
        )
    for pruning in _usable(position, prunings):
        setattr(context, str(pruning.name).lower(), True)
    _encode_pile(position, context, state, first_slot=_encode_columns(position, context, state))
    for index, heights in enumerate(position.foundations):
        for level, height in enumerate(heights):
            state.home[level] |= (2 << height) - 1 << 16 * index
    state.before = -1
    return context, state


def _encode_columns(position: Position, context: Any, state: Any) -> int:
    buried: list[int] = []
    pinned, loose = [], []
    for index, depth in enumerate(buried_depths(position)):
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
        setattr(state, name, _growing_bags(cards)[-1])
    return len(buried)


def _encode_pile(position: Position, context: Any, state: Any, first_slot: int) -> None:
    pile = [CODES[card] for card in position.waste + position.stock]
    end = first_slot + len(pile)
    context.pile[first_slot:end], context.pile_end = pile, end
    context.pile_slots = _words((1 << end) - (1 << first_slot))
    context.undrawn[first_slot : end + 1] = _growing_bags(pile[::-1])[::-1]
    state.untouched = _words((1 << end) - 1)
    state.waste_size = len(position.waste)
    state.drawn = first_slot + len(position.waste)
    state.top = state.drawn - 1


def _growing_bags(cards: list[int]) -> list[bags.Bag]:
    grown = [bags.EMPTY]
    for card in cards:
        grown.append(bags.plus(grown[-1], card))
    return grown


def _words(slots: int) -> tuple[int, ...]:
    return tuple(slots >> SLOTS_A_WORD * word & (1 << SLOTS_A_WORD) - 1 for word in range(3))
