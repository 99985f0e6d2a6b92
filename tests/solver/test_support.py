import random
from collections import Counter

import pytest

from josephine import SolverUnavailableError, advise, deal, solve
from josephine.rules.variants import VARIANTS, Build, Variant
from josephine.solver.search.weights import tuned_weights
from josephine.solver.support import can_advise, can_solve
from tests.support.endgames import plainly_winnable, small_position, wins


@pytest.fixture
def add_variant(monkeypatch, request):
    def add(**rules):
        monkeypatch.setitem(VARIANTS, request.node.name, Variant({"en": "New"}, **rules))
        return request.node.name

    return add


def test_every_variant_has_the_solver_and_hints():
    assert all(can_solve(variant) and can_advise(variant) for variant in VARIANTS)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"columns": 13}, "at most 12 columns"),
        ({"columns": 10, "decks": 4}, "at most 156 cards"),
        ({"columns": 10, "runs_move": True, "face_down": 1}, "face-down cards"),
    ],
)
def test_a_variant_past_the_kernels_limits_is_refused_with_the_reason(add_variant, rules, reason):
    variant = add_variant(**rules)
    assert not can_solve(variant)
    assert not can_advise(variant)
    for function in (solve, advise):
        with pytest.raises(SolverUnavailableError, match=reason):
            function(deal(1, variant))


def test_a_new_variant_borrows_weights_and_lacks_only_hints(add_variant):
    variant = add_variant(columns=11, runs_move=True)
    assert tuned_weights(variant) == tuned_weights("josephine-classic")
    assert wins(deal(1, variant), solve(deal(1, variant), nodes=200_000).moves)
    with pytest.raises(SolverUnavailableError, match="no trained network"):
        advise(deal(1, variant))


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 1},
        {"decks": 1, "runs_move": True},
        {"decks": 3, "runs_move": True},
        {"build": Build.OTHER_COLOUR, "runs_move": True},
        {"build": Build.OTHER_SUIT, "decks": 1},
        {"face_down": 1},
    ],
    ids=str,
)
def test_rules_that_no_variant_has_yet_agree_with_a_plain_search(add_variant, rules):
    variant, chance, verdicts = add_variant(columns=6, **rules), random.Random(3), Counter()
    while verdicts.total() < 150:
        position = small_position(variant, chance)
        if (winnable := plainly_winnable(position, 120)) is not None:
            verdict = solve(position, nodes=200_000).verdict
            assert verdict == ("winnable" if winnable else "lost"), position
            verdicts[verdict] += 1
    assert len(verdicts) == 2
