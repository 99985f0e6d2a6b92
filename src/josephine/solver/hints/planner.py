"""The adviser's first choice, in a position whose unseen cards are in an order of its own."""

from josephine.rules.moves import DRAW, Move
from josephine.rules.position import Position
from josephine.solver.arrays import new_array
from josephine.solver.backends.interface import Kernel
from josephine.solver.hints.network import trained_network
from josephine.solver.kernel.advice import POSITIONS, POSITIONS_A_DRAW, Choice, Leaf
from josephine.solver.kernel.board import piles
from josephine.solver.kernel.proof import WON
from josephine.solver.kernel.records import MOST_MOVES, Context, State
from josephine.solver.search.codec import encode
from josephine.solver.search.prunings import ALL_PRUNINGS, Pruning
from josephine.solver.search.real_moves import joining_move, translating
from josephine.solver.search.runners import ProofRunner, spelling_out
from josephine.solver.search.tidy import tidying
from josephine.work import Work

# Only merged runs look past the draw. Elsewhere most near-best positions are mere shuffles.
_CANDIDATES = 4
_PLACES = POSITIONS + POSITIONS_A_DRAW + 2 * MOST_MOVES
_ENDING_NODES, _ENDING_EFFORT, _ENDING_MEMORY = 2_000, 400_000, 1 << 21
# These would change which win is found, and the easy deals were chosen by where the hints lead.
_ENDING_PRUNINGS = ALL_PRUNINGS & ~(
    Pruning.LANDING_COUNT | Pruning.HEAD_COUNT | Pruning.LONE_BUILD | Pruning.KNOWN_DEADLINES
)
_EFFORT_TO_TIDY = 8_000  # a move


def choosing(kernel: Kernel, position: Position) -> Work[tuple[Move | None, int]]:
    """The first choice, and the effort spent. The arrangement of merged runs changes neither."""
    context, start = encode(position, ALL_PRUNINGS)
    merged_runs, effort = context.merged_runs, 0

    def first_of(singles: list[int], effort: int) -> Work[tuple[Move | None, int]]:
        move = (yield from translating(position, singles[:1], merged_runs))[0]
        return (merged_runs and move == DRAW and joining_move(position)) or move, effort

    if automatic := (yield from spelling_out(kernel, context, start, [piles.NOTHING])):
        return (yield from first_of(automatic, effort))

    # A last card has only one order, so from there on the proof sees no more than the player.
    if merged_runs and len(position.stock) <= 1:
        win, effort = yield from _solving_ending(kernel, position)
        if win:
            return (yield from first_of(win, effort))

    moves = yield from _planning(kernel, context, start, position.variant)
    effort += context.effort
    if not moves:
        return (yield from first_of([piles.DRAW], effort)) if position.stock else (None, effort)
    singles = yield from spelling_out(kernel, context, start, moves[:1] if merged_runs else moves)
    if merged_runs:
        return (yield from first_of(singles, effort))
    # Half-way through carrying a run, the plan may be to put it back and begin again.
    plan = yield from translating(position, _until_a_card_is_played(singles), merged_runs)
    tidied = yield from tidying(position, plan)
    return next(iter(tidied), None), effort + _EFFORT_TO_TIDY * len(plan)


def _solving_ending(kernel: Kernel, position: Position) -> Work[tuple[list[int] | None, int]]:
    """The single moves of a win, if a short proof finds one, and the effort spent."""
    proof = ProofRunner(kernel, position, _ENDING_PRUNINGS, _ENDING_MEMORY)
    status = yield from proof.running(_ENDING_NODES, _ENDING_EFFORT)
    win = (yield from proof.reading_win(MOST_MOVES)) if status == WON else None
    return win, proof.effort


def _planning(kernel: Kernel, context: Context, start: State, variant: str) -> Work[list[int]]:
    """The kernel's moves to the position that the network would draw in."""
    states, leaves = new_array(kernel, State, _PLACES), new_array(kernel, Leaf, _PLACES)
    states[0] = start
    network, choice = trained_network(variant), Choice()
    candidates = _CANDIDATES if context.merged_runs else 0
    while kernel.choose(context, network, choice, candidates, states, leaves):
        yield choice.compared / choice.candidates
    moves, at = [], choice.best
    while at:
        moves.append(states[at].move)
        at = states[at].before
    return moves[::-1]


def _until_a_card_is_played(singles: list[int]) -> list[int]:
    for index, single in enumerate(singles):
        if piles.unpack(single)[0] in (piles.WASTE_DOWN, piles.WASTE_HOME, piles.COLUMN_HOME):
            return singles[: index + 1]
    return singles
