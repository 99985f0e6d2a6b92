"""Moves and keys, in whichever model of the columns the game uses."""

from josephine.solver.kernel import columns, piles, runs
from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.records import Game, State


@jit
def list_moves(game: Game, state: State, from_columns: bool, in_earnest: bool) -> None:
    """Fills `game.moves`, without the draw."""
    game.move_count = 0
    if game.merged_runs:
        runs.offer_moves(game, state, from_columns)
    else:
        columns.offer_moves(game, state, from_columns, in_earnest)


@jit
def play(game: Game, state: State, move: int) -> None:
    """The move, then every automatic one."""
    state.move = move | state.drawn << piles.DRAWN_SHIFT
    if move == piles.DRAW:
        piles.draw(game, state)
    if game.merged_runs:
        runs.play(game, state, move)
    else:
        columns.play(game, state, move)


@jit
def spell_out(game: Game, state: State, step: int) -> int:
    """Plays a move from a search's trail. Returns how many single moves `game.notes` holds."""
    game.noting, game.note_count = True, 0
    while state.drawn < step >> piles.DRAWN_SHIFT:
        piles.draw(game, state)
    play(game, state, step & (1 << piles.DRAWN_SHIFT) - 1)
    game.noting = False
    return game.note_count


@jit
def automatic(game: Game, state: State) -> int:
    return runs.automatic(game, state) if game.merged_runs else piles.safe_home(game, state)


@jit
def outline_key(state: State, seed: int) -> int:
    """A hash of which cards are in play and which are home."""
    key = seed
    for word in range(3):
        key = scramble(scramble(key ^ state.untouched[word]) ^ state.home[word])
    return key


@jit
def key_of(game: Game, state: State, seed: int) -> int:
    """A hash of all but the number of cards drawn. Each seed gives an independent one."""
    key = outline_key(state, seed)
    if game.merged_runs:
        return key
    # Twin runs would cancel out under xor, so add them, with room for the carries.
    total, salt = 0, scramble(seed)
    for column in range(game.columns):
        place = column + 1 if state.buried[column] or not game.column_order else 0
        total += scramble(salt ^ place << 32 ^ state.runs[column]) >> 4
    return scramble(key ^ total)
