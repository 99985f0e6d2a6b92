"""Moves and keys, in whichever model of the columns the game uses."""

from josephine.solver.kernel.board import columns, piles, runs
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.records import Context, State


@jit
def list_moves(context: Context, state: State, from_columns: bool, every_move: bool) -> None:
    """Fills `context.moves`, without the draw."""
    context.move_count = 0
    if context.merged_runs:
        runs.offer_moves(context, state, from_columns)
    else:
        columns.offer_moves(context, state, from_columns, every_move)


@jit
def play(context: Context, state: State, move: int) -> None:
    """Play the move, then every automatic one."""
    state.move = move | state.drawn << piles.DRAWN_SHIFT
    if move == piles.DRAW:
        piles.draw(context, state)
    if context.merged_runs:
        runs.play(context, state, move)
    else:
        columns.play(context, state, move)


@jit
def spell_out(context: Context, state: State, trail_move: int) -> int:
    """Plays a move from a search's trail. Returns how many single moves `context.notes` holds."""
    context.noting, context.note_count = True, 0
    while state.drawn < trail_move >> piles.DRAWN_SHIFT:
        piles.draw(context, state)
    play(context, state, trail_move & (1 << piles.DRAWN_SHIFT) - 1)
    context.noting = False
    return context.note_count


@jit
def automatic(context: Context, state: State) -> int:
    return (
        runs.automatic(context, state) if context.merged_runs else piles.safe_home(context, state)
    )


@jit
def outline_key(state: State, seed: int) -> int:
    """A hash of which cards are in play and which are home."""
    key = scramble(seed)  # else a change of seed could cancel a change in the lowest slots
    for word in range(3):
        key = scramble(scramble(key ^ state.untouched[word]) ^ state.home[word])
    return key


@jit
def key_of(context: Context, state: State, seed: int) -> int:
    """A hash of all but the number of cards drawn. Each seed gives an independent one."""
    key = outline_key(state, seed)
    if context.merged_runs:
        return key
    # Twin runs would cancel out under xor, so add them, with room for the carries.
    total, salt = 0, scramble(seed)
    for column in range(context.columns):
        place = column + 1 if state.buried[column] or not context.column_order else 0
        total += scramble(salt ^ place << 32 ^ state.runs[column]) >> 4
    return scramble(key ^ total)
