import random
from functools import reduce

import numpy as np
import pytest

from josephine import Position, deal
from josephine.rules.variants import VARIANTS
from josephine.solver.players.styles import ORDINARY, STYLES
from scripts.grading.decks import SHUFFLED, cards_home, deck_of, decks_of, moves_of

EVERY_STYLE = [*STYLES.values(), ORDINARY]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_kernel_shuffles_as_the_game_does(variant):
    numbers = [SHUFFLED[0], SHUFFLED[-1], *random.Random(1).sample(SHUFFLED, 70)]
    expected = [deck_of(deal(number, variant)) for number in numbers]
    assert np.array_equal(decks_of(variant, numbers), expected)


@pytest.mark.parametrize("number", [SHUFFLED.start - 1, SHUFFLED.stop])
def test_a_deal_that_the_kernel_would_shuffle_wrongly_is_refused(number):
    with pytest.raises(ValueError, match="only deals 32,000 to 4,294,967,295"):
        decks_of("josephine", [number])


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_is_legal_and_its_score_is_the_cards_home(variant):
    for seed, style in enumerate(EVERY_STYLE):
        start = deal(seed + 1, variant)
        deck = deck_of(start)
        end = reduce(Position.play, moves_of(variant, style, deck, seed), start)
        assert end.stock_move is None
        [score] = cards_home(variant, style, deck[np.newaxis], np.array([seed]))
        assert score == sum(map(sum, end.foundations))


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_player_sees_an_unseen_card(variant):
    chance, later_differences = random.Random(2), 0
    for seed, style in enumerate(EVERY_STYLE):
        start = deal(seed + 1, variant)
        deck = deck_of(start)
        moves = moves_of(variant, style, deck, seed)
        for played in (0, *chance.sample(range(50), 2)):
            now = reduce(Position.play, moves[:played], start)
            face_down = [
                row * len(now.columns) + column
                for column, hidden in enumerate(now.hidden)
                for row in range(hidden)
            ]
            unseen = [*face_down, *range(len(deck) - len(now.stock), len(deck))]
            other_deck = deck.copy()
            other_deck[unseen] = deck[chance.sample(unseen, len(unseen))]
            other_moves = moves_of(variant, style, other_deck, seed)
            assert other_moves[: played + 1] == moves[: played + 1]
            later_differences += other_moves != moves
    assert later_differences > 30


def test_a_game_depends_on_its_seed_and_not_on_the_games_before_it():
    decks, seeds = decks_of("indian", range(40_000, 40_010)), np.arange(10)
    style = STYLES["tidy"]
    together = cards_home("indian", style, decks, seeds).tolist()
    alone = [cards_home("indian", style, decks[[n]], seeds[[n]])[0] for n in range(10)]
    assert together == alone != cards_home("indian", style, decks, seeds + 10).tolist()
