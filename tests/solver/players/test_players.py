import random
from dataclasses import replace
from functools import reduce

import pytest

from josephine import Position, deal
from josephine.deals.catalogue import catalogue
from josephine.rules.moves import DRAW
from josephine.rules.variants import VARIANTS
from josephine.solver.backends.native import wait_for_kernel
from josephine.solver.players import players as module
from josephine.solver.players.players import Players
from josephine.solver.players.styles import ORDINARY, PANEL, SCREENERS
from josephine.work import finish

ONE_OF_EACH_STYLE = range(12)


@pytest.fixture
def players():
    return Players(wait_for_kernel())


def after(position, moves):
    return reduce(Position.play, moves, position)


def medium_deal(variant):
    return deal(catalogue(variant)["medium"][0], variant)


def random_position(variant, chance):
    position = medium_deal(variant)
    for _ in range(chance.randrange(40)):
        position = position.play(chance.choice(position.legal_moves()))
    return position


def with_unseen_cards_shuffled(position, chance):
    piles = list(zip(position.columns, position.hidden, strict=True))
    unseen = [*position.stock, *(card for column, hidden in piles for card in column[:hidden])]
    chance.shuffle(unseen)
    columns = [(*(unseen.pop() for _ in range(n)), *column[n:]) for column, n in piles]
    return replace(position, columns=tuple(columns), stock=tuple(unseen))


def scores(players, position, seed, among=None):
    return [playout.score for playout in finish(players.playing(position, seed, among))]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_from_any_position_is_legal_and_its_score_is_the_cards_home(players, variant):
    chance = random.Random(1)
    for player in ONE_OF_EACH_STYLE:
        position = random_position(variant, chance)
        playout = players.play_on(position, player, 0)
        end = after(position, playout.moves)
        assert end.stock_move is None
        assert (playout.score, playout.is_won) == (sum(map(sum, end.foundations)), end.is_won)
        draws = [index for index, move in enumerate(playout.moves) if move == DRAW]
        assert playout.moves_before_draw() == playout.moves[: draws[0]]
        assert playout.moves_before_draw(3) == playout.moves[: draws[2]]


def test_a_layout_may_have_every_card_in_one_column(players):
    start = deal(1)
    cards = sorted([*start.stock, *(card for column in start.columns for card in column)])
    position = replace(start, stock=(), columns=(tuple(cards), *[()] * 7))
    for playout in finish(players.playing(position, 0, ONE_OF_EACH_STYLE)):
        assert playout.moves
        assert playout.score == sum(map(sum, after(position, playout.moves).foundations))


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_player_sees_an_unseen_card(players, variant):
    chance, later_differences = random.Random(2), 0
    for player in ONE_OF_EACH_STYLE:
        position = random_position(variant, chance)
        moves = players.play_on(position, player, 0).moves
        other = players.play_on(with_unseen_cards_shuffled(position, chance), player, 0).moves
        for move, other_move in zip(moves, other, strict=False):
            assert move == other_move
            if move == DRAW or (now := position.play(move)).hidden != position.hidden:
                break
            position = now
        later_differences += moves != other
    assert later_differences == len(ONE_OF_EACH_STYLE)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_player_put_back_into_its_own_game_after_a_draw_plays_on_alike(players, variant):
    start = medium_deal(variant)
    for playout, player in zip(finish(players.playing(start, 5)), ONE_OF_EACH_STYLE, strict=False):
        played = len(playout.moves_before_draw(20)) + 1
        rest = players.play_on(after(start, playout.moves[:played]), player, 5)
        assert rest.moves == playout.moves[played:]


@pytest.mark.parametrize("variant", ["josephine", "forty-thieves", "indian"])
def test_a_score_does_not_depend_on_the_games_played_before(players, variant):
    chance, position = random.Random(3), medium_deal(variant)
    for move in players.play_on(position, 1, 0).moves[:12]:
        position = position.play(move)
        shuffled = with_unseen_cards_shuffled(position, chance)
        for each, seed in (position, 0), (position, 1), (shuffled, 0):
            alone = scores(Players(wait_for_kernel()), each, seed, ONE_OF_EACH_STYLE)
            assert scores(players, each, seed, ONE_OF_EACH_STYLE) == alone


def test_another_seed_gives_other_games_and_smaller_slices_do_not(players, monkeypatch):
    start = medium_deal("josephine")
    whole = scores(players, start, 0)
    assert len(whole) == 48
    assert scores(players, start, 1) != whole
    monkeypatch.setattr(module, "_EFFORT_A_SLICE", 500)
    assert len(list(Players(wait_for_kernel()).playing(start, 0))) > 100
    assert scores(Players(wait_for_kernel()), start, 0) == whole


def test_the_players_all_differ_and_the_ordinary_one_is_not_among_them():
    assert len({*SCREENERS, *PANEL, ORDINARY}) == 73
    assert {player.look_ahead for player in PANEL} == {1, 2, 3, 4}


def test_what_the_kernel_has_no_room_for_is_refused(players):
    with pytest.raises(IndexError):
        players.play_on(deal(1), 48, 0)
    for moves in 0, 5:
        with pytest.raises(ValueError, match="1 to 4 moves ahead"):
            Players(wait_for_kernel(), [replace(ORDINARY, look_ahead=moves)])
