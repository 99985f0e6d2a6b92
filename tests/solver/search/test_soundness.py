"""A false "lost" is the worst fault that the product can have."""

import random
from collections import Counter
from functools import cache
from itertools import accumulate

import pytest

from josephine import Position, deal, solve
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.kernel.proof import EXHAUSTED, PAUSED, WON
from josephine.solver.search.prunings import ALL_PRUNINGS, Pruning
from josephine.solver.search.real_moves import translating
from josephine.solver.search.runners import ProofRunner
from josephine.work import finish
from tests.support.endgames import plainly_winnable, small_position, wins
from tests.support.positions import TWO_TRAP, layout, reference

POSITIONS = 2000
NOTHING = Pruning(0)


@pytest.fixture(scope="module", params=VARIANTS)
def variant(request):
    """Keeps a variant's tests together, so that one worker decides its positions, not each."""
    return request.param


def prove(position, prunings=ALL_PRUNINGS, nodes=20_000):
    """The proof alone: beside the beam, a quick win would hide a false loss."""
    proof, status = ProofRunner(wait_for_kernel(), position, prunings, 1 << 23), PAUSED
    while status == PAUSED and proof.nodes < nodes:
        status = finish(proof.running(nodes - proof.nodes, 1 << 40))
    return status, proof


@cache
def decided(variant):
    chance, found = random.Random(variant), []
    while len(found) < POSITIONS:
        position = small_position(variant, chance)
        if (winnable := plainly_winnable(position, 120)) is not None:
            found.append((position, winnable))
    return found


def test_the_proof_agrees_with_a_plain_search(variant):
    outcomes = Counter()
    for position, winnable in decided(variant):
        status, _ = prove(position)
        assert status != (EXHAUSTED if winnable else WON), position.to_text()
        outcomes[status] += 1
    assert min(outcomes[WON], outcomes[EXHAUSTED]) >= 50
    assert outcomes[WON] + outcomes[EXHAUSTED] >= 0.99 * POSITIONS


def test_solve_agrees_with_a_plain_search(variant):
    for position, winnable in decided(variant)[:300]:
        result = solve(position, nodes=200_000)
        assert result.verdict == ("winnable" if winnable else "lost"), position.to_text()
        assert wins(position, result.moves) == winnable


def test_any_choice_of_prunings_agrees_with_a_plain_search(variant):
    chance, ended = random.Random(1), 0
    for position, winnable in decided(variant)[:600]:
        prunings = Pruning(chance.randrange(ALL_PRUNINGS + 1))
        status, proof = prove(position, prunings, nodes=2000)
        assert status != (EXHAUSTED if winnable else WON), (prunings, position.to_text())
        ended += status in (WON, EXHAUSTED)
        if status == WON and (singles := finish(proof.reading_win(100))):
            assert wins(position, finish(translating(position, singles, proof.context.merged_runs)))
    assert ended > 450


@pytest.mark.parametrize("pruning", Pruning, ids=lambda pruning: pruning.name)
def test_each_pruning_can_be_switched_off(pruning):
    # Two of them only show with a stronger one off as well.
    weaker_than = {
        Pruning.CHEAP_COUNT: Pruning.STRONG_COUNT,
        Pruning.COLUMN_ORDER: Pruning.MERGED_RUNS,
    }
    rest = ALL_PRUNINGS & ~weaker_than.get(pruning, NOTHING)

    def nodes(prunings):
        lost = (position for position, winnable in decided("josephine") if not winnable)
        return sum(prove(position, prunings)[1].nodes for position in lost)

    assert nodes(rest & ~pruning) > nodes(rest)


def test_every_reference_ending_gets_its_verdict():
    for line in reference("endgames"):
        position = Position.from_dict(line["position"])
        assert solve(position, nodes=2_000_000).verdict == line["verdict"], position.to_text()


def assert_never_lost_along(start, moves):
    for position in accumulate(moves, Position.play, initial=start):
        assert prove(position, nodes=300)[0] != EXHAUSTED, position.to_text()


def test_no_position_along_a_reference_win_is_lost():
    for line in reference("wins"):
        assert_never_lost_along(deal(line["deal"], line["variant"]), line["moves"].split())


def test_no_position_along_its_own_wins_is_lost(variant):
    won = 0
    for number in range(100_001, 100_300):
        result = solve(start := deal(number, variant), nodes=20_000)
        if result.verdict == "winnable":
            assert_never_lost_along(start, result.moves)
            if (won := won + 1) == 4:
                break
    assert won == 4


def test_a_two_that_goes_up_too_soon_loses():
    assert str(solve(TWO_TRAP).moves[0]) == "w-f"
    assert solve(TWO_TRAP.play("7-f")).verdict == "lost"


def test_every_card_may_lie_in_one_pile(variant):
    cards = list(layout(variant=variant).stock)  # highest first
    empty = [[] for _ in range(VARIANTS[variant].columns)]
    for piles in (
        {"columns": [cards, *empty[1:]]},
        {"columns": empty, "waste": cards},
        {"columns": empty, "stock": cards},
    ):
        position = Position.from_dict({"variant": variant, **piles})
        assert wins(position, solve(position, nodes=100_000).moves)
