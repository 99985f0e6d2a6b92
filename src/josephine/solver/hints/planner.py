"""Plans the adviser's next move, in a position whose unseen cards are in a fixed order."""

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
from josephine.solver.search.solve import Budget, solving
from josephine.solver.search.tidy import tidying
from josephine.work import Work, part

# Positions to try with every next card. Only with merged runs: in the other games, most positions
# that are nearly the best are mere shuffles of it.
_CANDIDATES = 4
_PLACES = POSITIONS + POSITIONS_A_DRAW + 2 * MOST_MOVES
_ENDING_NODES, _ENDING_EFFORT, _ENDING_MEMORY = 2_000, 400_000, 1 << 21
# Left out because they change which win is found, and the hints must keep winning the easy deals.
_ENDING_PRUNINGS = ALL_PRUNINGS & ~(
    Pruning.LANDING_COUNT | Pruning.HEAD_COUNT | Pruning.LONE_BUILD | Pruning.KNOWN_DEADLINES
)
_EFFORT_TO_TIDY = 8_000  # a move
_OPEN_NODES, _OPEN_EFFORT, _OPEN_MEMORY_MB = 10_000, 1_000_000, 16


def choosing_by_search(kernel: Kernel, position: Position) -> Work[tuple[Move | None, int]]:
    """Return the first move of a win, if a short search finds one, and the effort spent.

    It reads every card, so it is only for a position in which the player knows them all.
    """
    budget = Budget(_OPEN_EFFORT)
    result = yield from part(solving(kernel, position, _OPEN_NODES, budget, _OPEN_MEMORY_MB), 0, 0)
    return next(iter(result.moves), None), _OPEN_EFFORT - budget.effort


def choosing(kernel: Kernel, position: Position) -> Work[tuple[Move | None, int]]:
    """Return the first move of the best plan, or None if there is none, and the effort spent.

    Positions that differ only in how their merged runs are arranged get the same plan and effort.
    """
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
    """Return the single moves of a win, if a short search finds one, and the effort spent."""
    proof = ProofRunner(kernel, position, _ENDING_PRUNINGS, _ENDING_MEMORY)
    status = yield from proof.running(_ENDING_NODES, _ENDING_EFFORT)
    win = (yield from proof.reading_win(MOST_MOVES)) if status == WON else None
    return win, proof.effort


def _planning(kernel: Kernel, context: Context, start: State, variant: str) -> Work[list[int]]:
    """Return the kernel's moves to the position in which the network would like to draw."""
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
