"""Lists, plays and hashes, in whichever model of the columns the game uses."""

from josephine.solver.kernel.board import columns, late_shuffles, piles, runs
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.records import MOST_MOVES, Context, State


@jit
def list_moves(context: Context, state: State, from_columns: bool, which: int) -> None:
    """Write the moves into `context.moves`, leaving out the draw and the redeal."""
    context.move_count = 0
    if context.merged_runs:
        runs.offer_moves(context, state, from_columns)
        return
    if which == piles.EVERY_MOVE and context.late_shuffles:
        late_shuffles.offer_moves(context, state, from_columns)
        if context.move_count < MOST_MOVES:
            return
        context.move_count = 0
    columns.offer_moves(context, state, from_columns, which)


@jit
def play(context: Context, state: State, move: int) -> None:
    """Play the move, then every automatic one."""
    state.move = move | state.drawn << piles.DRAWN_SHIFT
    if move == piles.REDEAL:
        piles.redeal(context, state)
        return
    if move == piles.DRAW:
        piles.draw(context, state)
    if context.merged_runs:
        runs.play(context, state, move)
    elif piles.unpack(move)[0] > piles.PREPARED:
        late_shuffles.play(context, state, move)
    else:
        columns.play(context, state, move)


@jit
def spell_out(context: Context, state: State, trail_move: int) -> int:
    """Play a move from a search's trail, and note each single move that it comes to.

    Returns how many of those are then in `context.notes`.
    """
    context.noting, context.note_count = True, 0
    while state.drawn < trail_move >> piles.DRAWN_SHIFT:
        piles.draw(context, state)
    play(context, state, trail_move & (1 << piles.DRAWN_SHIFT) - 1)
    context.noting = False
    return context.note_count


@jit
def automatic(context: Context, state: State) -> int:
    """Return the cards that are played without a choice as soon as they can be."""
    return (
        runs.automatic(context, state) if context.merged_runs else piles.safe_home(context, state)
    )


@jit
def key_of(context: Context, state: State, seed: int) -> int:
    """Hash all but the number of cards drawn. An odd and an even seed give independent hashes."""
    key = scramble(seed + (state.redeals << 16)) ^ state.runs_keys[seed & 1]
    for word in range(3):
        key = scramble(key ^ state.untouched[word])
        if context.merged_runs:  # else the cards in no run and no slot are those at home
            key = scramble(key ^ state.home[word])
    return key
