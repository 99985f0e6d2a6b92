"""The exhaustive search, depth first. It alone may call a position lost."""

from josephine.solver.kernel import piles, rules
from josephine.solver.kernel.bags import EMPTY, holds, plus
from josephine.solver.kernel.column_count import deadline_with, list_waste
from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.records import (
    MOST_CARDS,
    MOST_MOVES,
    Array,
    Count,
    Game,
    Progress,
    Seen,
    State,
    Step,
)

PAUSED, WON, EXHAUSTED, NEEDS_ROOM = range(4)
MOST_CHILDREN = MOST_MOVES + 14 * MOST_CARDS
_DRAWN = 255


@jit
def _entry(seen: Array[Seen], key: int, check: int) -> Seen:
    index = key & (len(seen) - 1)
    while seen[index].check and (seen[index].key != key or (seen[index].check ^ check) & ~_DRAWN):
        index = (index + 1) & (len(seen) - 1)
    return seen[index]


@jit
def _visit(game: Game, state: State, progress: Progress, seen: Array[Seen]) -> int:
    """Records the position. Returns the number drawn from which it is covered already."""
    seed = 1 if game.draw_last else 3 + 2 * state.drawn
    key, check = rules.key_of(game, state, seed), rules.key_of(game, state, seed + 1)
    entry = _entry(seen, key, check)
    covered_from = (entry.check & _DRAWN) - 1 if entry.check else game.pile_end + 1
    progress.seen += entry.check == 0
    entry.key, entry.check = key, check & ~_DRAWN | min(covered_from, state.drawn) + 1
    return covered_from


@jit
def _push(game: Game, state: State, move: int, progress: Progress, stack: Array[State]) -> None:
    stack[progress.size] = state
    rules.play(game, stack[progress.size], move)
    progress.size += 1
    game.effort += 3


@jit
def _expand(
    game: Game,
    state: State,
    covered_from: int,
    progress: Progress,
    stack: Array[State],
    counts: Array[Count],
) -> int:
    """Pushes the children that the column count does not rule out. Returns how many are shuffles.

    Those are pushed first, to be tried last.
    """
    list_waste(game, state)
    waste, deadline = EMPTY, game.pile_end + 0
    for size in range(1, state.waste_size + 1):
        card = game.waste_cards[size] + 0
        deadline = deadline_with(game, state, waste, card, deadline, counts)
        if deadline < state.drawn:
            return 0
        waste = plus(waste, card)
    automatic, from_columns, shuffles = rules.automatic(game, state), True, 0
    while True:
        rules.list_moves(game, state, from_columns, True)
        for is_shuffle in (True, False):
            for index in range(game.move_count):
                if (piles.unpack(game.moves[index])[0] == piles.SHUFFLE) == is_shuffle:
                    _push(game, state, game.moves[index], progress, stack)
                    shuffles += is_shuffle
        if state.drawn >= deadline:
            return shuffles
        card = game.pile[state.drawn] + 0
        if holds(automatic, card) or not game.draw_last:
            _push(game, state, piles.DRAW, progress, stack)
            return shuffles
        piles.draw(game, state)
        deadline = deadline_with(game, state, waste, card, deadline, counts)
        if deadline < state.drawn or state.drawn >= covered_from:
            return shuffles
        waste, from_columns = plus(waste, card), False


@jit
def _reverse(stack: Array[State], low: int, high: int) -> None:
    """So that the children with the fewest cards drawn come first, and cover the others."""
    while low < high:
        stack[0] = stack[low]
        stack[low] = stack[high]
        stack[high] = stack[0]
        low, high = low + 1, high - 1


@jit
def prove(
    game: Game,
    progress: Progress,
    stack: Array[State],
    trail: Array[Step],
    seen: Array[Seen],
    counts: Array[Count],
    last_node: int,
    last_effort: int,
) -> int:
    """The stack's first place is scratch space. The trail is the path to the position in hand."""
    state = stack[0]
    while progress.size > 1:
        if game.nodes >= last_node or game.effort >= last_effort:
            return PAUSED
        depth = stack[progress.size - 1].before + 1
        if (
            progress.size + MOST_CHILDREN > len(stack)
            or depth >= len(trail)
            or 4 * progress.seen >= 3 * len(seen)
        ):
            return NEEDS_ROOM
        progress.size -= 1
        stack[0] = stack[progress.size]
        trail[depth].move, trail[depth].before = state.move, state.before
        if piles.is_won(game, state):
            progress.last_step = depth
            return WON
        game.effort += 5
        covered_from = _visit(game, state, progress, seen)
        if state.drawn < covered_from:
            game.nodes += 1
            game.effort += 20
            state.before = depth
            first = progress.size
            shuffles = _expand(game, state, covered_from, progress, stack, counts)
            _reverse(stack, first + shuffles, progress.size - 1)
    return EXHAUSTED


@jit
def copy_seen(old: Array[Seen], new: Array[Seen]) -> None:
    for index in range(len(old)):
        if old[index].check:
            entry = _entry(new, old[index].key, old[index].check)
            entry.key, entry.check = old[index].key, old[index].check
