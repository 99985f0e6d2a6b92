import random
from collections import Counter
from dataclasses import dataclass

import pytest

from josephine import SolverUnavailableError, advise, deal, solve
from josephine.rules.variants import VARIANTS, Build, Variant
from josephine.solver import support
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.players.players import Players
from josephine.solver.search.weights import tuned_weights
from josephine.solver.support import can_solve
from tests.support.endgames import plainly_winnable, small_position, wins


@dataclass(frozen=True, slots=True)
class WithCells(Variant):
    cells: int = 0


class KingsOnAces(Variant):
    def builds(self, card, onto):
        return card[0] + onto[0] == "KA" or super().builds(card, onto)


@pytest.fixture
def add_variant(monkeypatch, request):
    def add(kind=Variant, **rules):
        monkeypatch.setitem(VARIANTS, request.node.name, kind({"en": "New"}, **rules))
        return request.node.name

    return add


def test_every_variant_has_the_solver_and_hints():
    assert all(can_solve(variant) for variant in VARIANTS)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"columns": 14}, "columns=14"),
        ({"columns": 8, "redeals": 2}, "redeals=2"),
        ({"columns": 8, "redeals": 1, "runs_move": True}, "moving runs or three decks"),
        ({"columns": 10, "decks": 4}, "decks=4"),
        ({"columns": 10, "runs_move": True, "face_down": 1}, "cards face down"),
        ({"columns": 10, "build": "any suit"}, "build=any suit"),
        ({"columns": 10, "kind": WithCells, "cells": 1}, "cells=1"),
        ({"columns": 10, "kind": KingsOnAces}, "KingsOnAces"),
    ],
)
def test_a_rule_that_the_solver_does_not_know_is_refused_by_name(add_variant, rules, reason):
    variant = add_variant(**rules)
    assert not can_solve(variant)
    for function in (solve, advise, lambda start: Players(wait_for_kernel()).play_on(start, 0, 0)):
        with pytest.raises(SolverUnavailableError, match=f"{reason} is not supported"):
            function(deal(1, variant))


@pytest.mark.parametrize(
    "question", ["hint", "warning", "rescue", "winning", "solution", "chances", "review"]
)
def test_the_coach_gives_no_answer_under_an_invented_rule(add_variant, client, question):
    game = client.lay_out(deal(1, add_variant(WithCells, columns=8, cells=1)))
    game = client.turn(game, "play", source="s")
    body = {"revision": game["revision"]} | ({"samples": 8} if question == "chances" else {})
    status, answer = client.post(f"games/{game['id']}/{question}", body)
    assert status == 503
    assert "cells=1 is not supported" in str(answer)


def test_a_field_added_to_variant_stops_only_the_games_that_use_it(add_variant, monkeypatch):
    monkeypatch.setattr(support, "Variant", WithCells)
    assert can_solve(add_variant(WithCells, columns=8))
    assert not can_solve(add_variant(WithCells, columns=8, cells=1))


def test_a_new_variant_borrows_its_weights_and_its_network(add_variant):
    variant = add_variant(columns=11, runs_move=True)
    assert tuned_weights(variant) == tuned_weights("josephine-classic")
    assert wins(deal(1, variant), solve(deal(1, variant), nodes=200_000).moves)
    assert advise(deal(1, variant)) in deal(1, variant).legal_moves()


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 1},
        {"decks": 1, "runs_move": True},
        {"decks": 3, "runs_move": True},
        {"build": Build.OTHER_COLOUR, "runs_move": True},
        {"build": Build.OTHER_SUIT, "decks": 1},
        {"face_down": 1},
        {"build": Build.OTHER_COLOUR, "redeals": 1},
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
