import random
from dataclasses import replace

import pytest

from josephine import Game, advise, deal
from josephine.rules.dead_end import is_progress
from josephine.rules.variants import VARIANTS
from josephine.solver.hints import adviser
from tests.support.endgames import small_position
from tests.support.positions import TWO_TRAP, layout


def followed(position):
    """Each position on the way, and its hint. No position may come twice."""
    seen = set()
    while (move := advise(position)) is not None:
        assert position not in seen
        seen.add(position)
        yield position, move
        position = position.play(move)
    yield position, None


def with_unseen_cards_shuffled(position, chance):
    piles = list(zip(position.columns, position.hidden, strict=True))
    unseen = [
        *position.unseen_stock,
        *(card for column, hidden in piles for card in column[:hidden]),
    ]
    chance.shuffle(unseen)
    columns = [(*(unseen.pop() for _ in range(n)), *column[n:]) for column, n in piles]
    return replace(position, columns=tuple(columns), stock=tuple(unseen) or position.stock)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_order_of_unseen_cards_never_changes_a_hint(variant):
    chance = random.Random(1)
    for position, hint in followed(deal(100_001, variant)):
        adviser._remembered_choice.cache_clear()
        assert advise(with_unseen_cards_shuffled(position, chance)) == hint


@pytest.mark.parametrize("variant", VARIANTS)
def test_following_hints_ends_in_a_win_or_a_dead_end(variant):
    chance = random.Random(2)
    starts = [deal(number, variant) for number in range(100_002, 100_005)]
    for start in starts + [small_position(variant, chance) for _ in range(30)]:
        *_, (end, _) = followed(start)
        assert Game(end).status != "playing", end.to_text()


def test_first_choices_that_go_round_in_a_circle_are_not_followed(monkeypatch):
    def shuttle(kernel, position):
        yield 0
        shuffles = (move for move in position.legal_moves() if not is_progress(position, move))
        return next(shuffles, None), 0

    monkeypatch.setattr(adviser, "choosing", shuttle)
    monkeypatch.setattr(adviser, "_remembered_choice", lambda position, planner: [])
    start = layout("9H 8H", "9H", "3C 2D", variant="forty-thieves")
    *steps, (end, _) = followed(start)
    assert str(steps[0][1]) == "s"
    assert Game(end).status != "playing"


def test_the_hint_avoids_the_two_that_is_a_trap():
    assert str(advise(TWO_TRAP)) == "w-f"
    assert advise(TWO_TRAP.play("7-f")) is None


def test_there_is_no_hint_in_a_won_game():
    assert advise(layout(up="KC KC KD KD KH KH KS KS")) is None


def test_only_a_position_is_advised_on():
    with pytest.raises(TypeError, match="takes a Position, not str"):
        advise("7")
