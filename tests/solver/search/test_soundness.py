"""A false "lost" is the worst fault that the product can have."""

import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate, chain, count, islice

import pytest

from josephine import Position, deal, solve
from josephine.rules.cards import rank_of
from josephine.rules.dead_end import is_progress, status_of
from josephine.rules.variants import VARIANTS, Build
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.kernel.proof import EXHAUSTED, NEEDS_ROOM, PAUSED, WON
from josephine.solver.search.prunings import ALL_PRUNINGS, Pruning
from josephine.solver.search.real_moves import translating
from josephine.solver.search.runners import ProofRunner
from josephine.work import finish
from tests.support.endgames import built_on, small_position, wins
from tests.support.plain_verdicts import DECIDED, decided, endings_with_letters, search
from tests.support.positions import TWO_TRAP, reference

NOTHING = Pruning(0)
BY_SUIT = [name for name, rules in VARIANTS.items() if rules.build is Build.SAME_SUIT]
WITH_LATE_SHUFFLES = [
    name
    for name, rules in VARIANTS.items()
    if not rules.runs_move and rules.build is not Build.OTHER_SUIT
]


@pytest.fixture(scope="module", params=VARIANTS)
def variant(request):
    """Keep a variant's tests together, so that one worker draws its endings for all of them."""
    return request.param


def prove(position, prunings=ALL_PRUNINGS, nodes=20_000, counting_steps=None):
    """Run the exhaustive search alone: in `solve`, a quick win could hide its false loss."""
    proof, status = ProofRunner(wait_for_kernel(), position, prunings, 1 << 23), PAUSED
    proof.context.counting_steps = counting_steps or proof.context.counting_steps
    while status == PAUSED and proof.nodes < nodes:
        status = finish(proof.running(nodes - proof.nodes, 1 << 40))
    return status, proof


@pytest.mark.sweep
def test_the_kept_verdicts_are_still_those_of_a_plain_search(variant):
    for position, letter in endings_with_letters(variant)[::25]:
        assert search(position) == letter, position.to_text()


def test_the_proof_agrees_with_a_plain_search(variant):
    outcomes = Counter()
    for position, winnable in decided(variant):
        status, _ = prove(position)
        assert status != (EXHAUSTED if winnable else WON), position.to_text()
        outcomes[status] += 1
    assert min(outcomes[WON], outcomes[EXHAUSTED]) >= 50
    assert outcomes[WON] + outcomes[EXHAUSTED] >= 0.99 * DECIDED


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


def assert_agree_with_no_pruning(positions, choices):
    """Compare each choice of prunings with the kernel's search when it prunes nothing.

    That search decides endings too large for the plain one. A search that is still paused at its
    limit contradicts nothing, so nearly all must finish.
    """
    outcomes, paused = Counter(), Counter()
    for position in positions:
        truth = prove(position, Pruning.COLUMN_ORDER, nodes=3000)[0]
        outcomes[truth := PAUSED if truth == NEEDS_ROOM else truth] += 1
        for prunings in choices if truth != PAUSED else ():
            status, _ = prove(position, prunings, nodes=3000)
            assert status in (truth, PAUSED), (prunings, position.to_text())
            paused[prunings] += status == PAUSED
    assert min(outcomes[WON], outcomes[EXHAUSTED]) >= 50
    assert outcomes[PAUSED] <= 0.05 * outcomes.total()
    assert max(paused.values()) <= 0.01 * outcomes.total(), paused


STRONG = Pruning.COLUMN_ORDER | Pruning.STRONG_COUNT
FINER_COUNTS = STRONG | Pruning.LANDING_COUNT, STRONG | Pruning.HEAD_COUNT, ALL_PRUNINGS


@pytest.mark.parametrize("game", BY_SUIT)
def test_the_finer_counts_and_the_lone_build_agree_with_no_pruning(game):
    chance, lone = random.Random(2), Pruning.MERGED_RUNS | Pruning.LONE_BUILD
    positions = (small_position(game, chance) for _ in range(600))
    assert_agree_with_no_pruning(positions, (*FINER_COUNTS, lone)[: 3 + VARIANTS[game].runs_move])


@pytest.mark.parametrize("game", WITH_LATE_SHUFFLES)
def test_late_shuffles_agree_with_no_pruning(game):
    """A few random moves come first, to build runs that the search can move back and forth."""
    chance, late = random.Random(4), Pruning.COLUMN_ORDER | Pruning.LATE_SHUFFLES
    positions = (built_on(small_position(game, chance), chance) for _ in range(800))
    assert_agree_with_no_pruning(positions, (late, ALL_PRUNINGS))


def test_many_of_the_endings_are_won_only_through_the_redeal():
    """A search that ignored the redeal would call these lost."""
    endings = [pair for pair in decided("forty-and-eight") if pair[0].redeals]
    won = [position for position, winnable in endings if winnable]
    assert sum(prove(replace(each, redeals=0))[0] == EXHAUSTED for each in won) >= 200
    assert len(endings) - len(won) >= 100


@pytest.mark.sweep
def test_a_redeal_in_the_search_agrees_with_one_made_before_it():
    """Whole deals leave many holes in the second stock, which a search begun after it has not."""
    outcomes = Counter()
    for number in range(1, 200):
        position, chance = deal(number, "forty-and-eight"), random.Random(number)
        while True:
            useful = [m for m in position.legal_moves() if is_progress(position, m)]
            if not (moves := [m for m in useful if not m.turns_stock]) and not position.stock:
                break
            position = position.play(chance.choice(moves) if moves else "s")
        # Shuffles aside, the redeal is the only move.
        if position.can_redeal and status_of(replace(position, redeals=0)) != "playing":
            before, after = (prove(each, nodes=1500)[0] for each in (position, position.play("r")))
            assert {before, after} != {WON, EXHAUSTED}, position.to_text()
            outcomes[before] += before == after
    assert outcomes[WON] >= 50
    assert outcomes[EXHAUSTED] >= 5


def test_three_deck_endings_agree_with_no_pruning():
    def has_three_copies(position):
        cards = Counter(chain(position.waste, position.stock, *position.columns))
        return sum(copies == 3 for copies in cards.values()) >= 2

    chance = random.Random(3)
    endings = (small_position("sixty-thieves", chance, most_suits=1) for _ in count())
    assert_agree_with_no_pruning(islice(filter(has_three_copies, endings), 1000), FINER_COUNTS)


TIME_SAVERS = Pruning.HEAD_COUNT | Pruning.KNOWN_DEADLINES


@pytest.mark.parametrize("pruning", TIME_SAVERS, ids=lambda pruning: pruning.name)
def test_each_time_saver_can_be_switched_off(pruning):
    """These two save effort and not nodes, and the saving only shows in whole deals."""

    def effort(prunings):
        return sum(prove(deal(number), prunings, nodes=300)[1].effort for number in range(1, 41))

    assert effort(ALL_PRUNINGS & ~pruning) > effort(ALL_PRUNINGS)


@pytest.mark.parametrize("game", BY_SUIT)
def test_known_deadlines_change_no_step_of_a_proof(game):
    """This holds while no count reaches its limit of steps, so Sixty Thieves gets no limit."""
    steps = 10**9 if game == "sixty-thieves" else None
    for number in range(1, 16):
        ends = set()
        for prunings in ALL_PRUNINGS, ALL_PRUNINGS & ~Pruning.KNOWN_DEADLINES:
            status, proof = prove(deal(number, game), prunings, nodes=1000, counting_steps=steps)
            ends.add((status, proof.nodes, proof._checkpoint.size, proof._checkpoint.seen))
        assert len(ends) == 1, number


def test_a_draw_and_a_dig_never_share_a_key():
    position = Position.from_text("""
        variant: josephine-classic
        foundations: 7C 5C KD KD KH KH 6S 3S
        1: JC\n2: KC\n3: JC\n4: 7S KS\n5: KC
        6: 9C\n7: 8S 5S JS QS\n8: 9C\n9: 8S TS 7S 9S\n10: 7C
        stock: KS JS 6S 4S
        waste: QC QC TC TC 8C 8C 6C 9S TS QS
    """)
    assert prove(position, Pruning.MERGED_RUNS)[0] == WON


@pytest.mark.parametrize("pruning", ALL_PRUNINGS & ~TIME_SAVERS, ids=lambda pruning: pruning.name)
def test_each_pruning_can_be_switched_off(pruning):
    # Two of them only show with a stronger one off as well.
    weaker_than = {
        Pruning.CHEAP_COUNT: Pruning.STRONG_COUNT,
        Pruning.COLUMN_ORDER: Pruning.MERGED_RUNS,
    }
    rest = ALL_PRUNINGS & ~weaker_than.get(pruning, NOTHING)
    game = "forty-thieves" if pruning is Pruning.LATE_SHUFFLES else "josephine"

    def nodes(prunings):
        lost = (position for position, winnable in decided(game) if not winnable)
        return sum(prove(position, prunings)[1].nodes for position in lost)

    assert nodes(rest & ~pruning) > nodes(rest)


def test_every_reference_ending_gets_its_verdict():
    for line in reference("endgames"):
        position = Position.from_dict(line["position"])
        assert solve(position, nodes=2_000_000).verdict == line["verdict"], position.to_text()


def assert_never_lost_along(games):
    """Search each position of these won games. Early ones are too large to finish, but not all."""
    outcomes = Counter()
    for start, moves in games:
        for position in accumulate(moves, Position.play, initial=start):
            outcomes[status := prove(position, nodes=300)[0]] += 1
            assert status != EXHAUSTED, position.to_text()
    assert outcomes[WON] >= 0.4 * outcomes.total(), outcomes


def test_no_position_along_a_reference_win_is_lost():
    assert_never_lost_along(
        (deal(line["deal"], line["variant"]), line["moves"].split()) for line in reference("wins")
    )


def test_no_position_along_its_own_wins_is_lost(variant):
    starts = (deal(number, variant) for number in range(100_001, 100_300))
    results = ((start, solve(start, nodes=20_000)) for start in starts)
    won = ((start, result.moves) for start, result in results if result.verdict == "winnable")
    games = list(islice(won, 4))
    assert len(games) == 4
    assert_never_lost_along(games)


def test_a_two_that_goes_up_too_soon_loses():
    assert str(solve(TWO_TRAP).moves[0]) == "w-f"
    assert solve(TWO_TRAP.play("7-f")).verdict == "lost"


def test_every_card_may_lie_in_one_pile(variant):
    start = deal(1, variant)
    cards = sorted(chain(start.stock, *start.columns), key=rank_of, reverse=True)
    empty = [[] for _ in range(VARIANTS[variant].columns)]
    for piles in (
        {"columns": [cards, *empty[1:]]},
        {"columns": empty, "waste": cards},
        {"columns": empty, "stock": cards},
    ):
        position = Position.from_dict({"variant": variant, **piles})
        assert wins(position, solve(position, nodes=100_000).moves)
