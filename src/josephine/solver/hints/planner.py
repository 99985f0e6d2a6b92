"""The adviser's first choice, in a position whose unseen cards are in an order of its own."""

import numpy as np

from josephine.rules.moves import DRAW, Move
from josephine.rules.position import Position
from josephine.solver.hints.network import trained_network
from josephine.solver.kernel import entry, piles
from josephine.solver.kernel.fair import POSITIONS, POSITIONS_A_DRAW, Leaf
from josephine.solver.kernel.proof import WON
from josephine.solver.kernel.records import MOST_MOVES, dtype_of
from josephine.solver.search.codec import STATE, encode
from josephine.solver.search.prunings import ALL_PRUNINGS
from josephine.solver.search.real_moves import joining_move, moves_of
from josephine.solver.search.runners import Proof, spelt_out
from josephine.solver.search.tidy import tidied

LEAF = dtype_of(Leaf)

# Only the Josephines look past the draw. Elsewhere most near-best positions are mere shuffles.
_CANDIDATES = 4
_ENDING_NODES, _ENDING_EFFORT, _ENDING_MEMORY = 2_000, 400_000, 1 << 21
_EFFORT_TO_TIDY = 8_000  # a move


def first_choice(position: Position) -> tuple[Move | None, int]:
    """Also the effort spent. In the Josephines it is the same for any arrangement of the runs."""
    games, start = encode(position, ALL_PRUNINGS)
    game, merged_runs = games[0], bool(games["merged_runs"][0])
    effort = 0

    def first_of(singles: list[int]) -> Move:
        move = moves_of(position, singles[:1], merged_runs)[0]
        return (merged_runs and move == DRAW and joining_move(position)) or move

    if automatic := spelt_out(game, start[0], [piles.NOTHING]):
        return first_of(automatic), effort

    # A last card has only one order, so from there on the proof sees no more than the player.
    if merged_runs and len(position.stock) <= 1:
        proof = Proof(position, ALL_PRUNINGS, _ENDING_MEMORY)
        status = proof.run(_ENDING_NODES, _ENDING_EFFORT)
        if status == WON and (singles := proof.win(MOST_MOVES)):
            return first_of(singles), proof.effort
        effort += proof.effort

    states = np.empty(POSITIONS + POSITIONS_A_DRAW + 2 * MOST_MOVES, STATE)
    states[0], leaves = start[0], np.empty(len(states), LEAF)
    network = trained_network(position.variant).copy()[0]
    at = entry.choose(game, network, _CANDIDATES if merged_runs else 0, states, leaves)
    effort += int(game["effort"])
    if not at:
        return (first_of([piles.DRAW]) if position.stock else None), effort
    steps = []
    while at:
        steps.append(int(states["move"][at]))
        at = states["before"][at]
    if merged_runs:
        return first_of(spelt_out(game, start[0], steps[-1:])), effort
    # Half-way through carrying a run, the plan may be to put it back and begin again.
    singles = _until_a_card_is_played(spelt_out(game, start[0], reversed(steps)))
    plan = moves_of(position, singles, merged_runs)
    return next(iter(tidied(position, plan)), None), effort + _EFFORT_TO_TIDY * len(plan)


def _until_a_card_is_played(singles: list[int]) -> list[int]:
    for index, single in enumerate(singles):
        if piles.unpack(single)[0] in (piles.WASTE_DOWN, piles.WASTE_HOME, piles.COLUMN_HOME):
            return singles[: index + 1]
    return singles
