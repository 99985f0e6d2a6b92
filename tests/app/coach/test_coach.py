import pytest

from josephine import Game, Move, advise, deal, solve
from josephine.app.coach import knowledge
from josephine.app.table.view import shown_move
from josephine.deals.catalogue import catalogue
from josephine.formats.links import typed_game
from josephine.solver.search.result import Result, Verdict
from josephine.solver.search.solve import solving
from tests.support.coaching import answerer
from tests.support.fallible_games import fallible_game
from tests.support.oracle import check_combination
from tests.support.positions import TWO_TRAP
from tests.support.thrown_games import thrown_away


@pytest.fixture
def ask():
    return answerer()


@pytest.fixture
def solved(monkeypatch):
    """The positions that went to the solver."""
    positions = []

    def counting(kernel, position, *limits):
        positions.append(position)
        return solving(kernel, position, *limits)

    monkeypatch.setattr(knowledge, "solving", counting)
    return positions


def undecided(*_):
    yield 0
    return Result(Verdict.UNKNOWN, [], 0, 0)


def played_out(game):
    while hint := advise(game.position):
        game.play(hint)
    return game


def lost_game(nth=0):
    number, hints, blunder = thrown_away(nth)
    game = Game(deal(number))
    for move in (*hints, blunder):
        game.play(move)
    return played_out(game), len(hints), blunder


def play_shown(game, move, auto=True):
    target = "f" if move["target"].startswith("f") else move["target"]
    game.play(Move(move["source"], target, len(move["cards"])), auto=auto)


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("variant", ["josephine", "forty-thieves", "indian"])
def test_one_solution_serves_while_the_player_follows_it(ask, solved, variant, auto):
    game = Game(deal(catalogue(variant)["medium"][0], variant))
    while game.status != "won":
        play_shown(game, ask("move", game)["move"], auto)
    assert len(solved) == 1


def test_a_won_games_solution_is_the_players_own_moves(ask, solved):
    game = played_out(Game(deal(catalogue("josephine")["easy"][0])))
    shared = typed_game(ask("solution", game)["text"], None)
    assert shared.positions[0] == game.positions[0]
    assert sum(shared.steps, ()) == sum(game.steps, ())
    assert solved == []


def test_a_lost_game_has_no_solution(ask):
    assert ask("solution", Game(deal(100_001))) == {"verdict": "lost", "text": None}


def test_answers_are_remembered_along_the_history(ask, solved):
    game, good_steps, _ = lost_game()
    assert ask("review", game)["last_winnable"] == good_steps
    solved.clear()
    while game.undo():
        expected = "winnable" if game.cursor <= good_steps else "lost"
        assert ask("outlook", game) == {"verdict": expected, "move": None}
    assert solved == []


@pytest.mark.parametrize("nth", range(4))
def test_the_review_names_the_move_that_lost_and_one_that_would_not_have(ask, solved, nth):
    game, good_steps, blunder = lost_game(nth)
    review = ask("review", game)
    assert (review["last_winnable"], review["first_lost"]) == (good_steps, good_steps + 1)
    assert len(solved) < 25
    turning, before = review["turning"], Game(game.positions[good_steps])
    assert turning["played"] == shown_move(before.position, [blunder])
    assert turning["blame"] == "mistake"
    play_shown(before, turning["better"])
    assert solve(before.position, 60).verdict == "winnable"


def test_a_loss_that_followed_the_hints_is_bad_luck(ask):
    assert ask("review", played_out(Game(deal(66))))["turning"]["blame"] == "bad_luck"


def test_it_is_no_bad_luck_if_the_better_move_showed_a_gain(ask):
    review = ask("review", played_out(Game(deal(55))))
    assert review["winning"]["payoff"]["gain"] == "clears_waste"
    assert review["turning"]["blame"] == "unclear"
    assert review["stuck"] == {"step": 45, "card": "TS", "under": []}


def test_a_deal_that_was_never_winnable_blames_no_move(ask):
    review = ask("review", played_out(Game(deal(100_001))))
    assert (review["last_winnable"], review["first_lost"], review["turning"]) == (-1, 0, None)


def test_a_game_that_is_still_alive_blames_no_move(ask):
    game = Game(TWO_TRAP)
    game.play("w-f", auto=False)
    alive = {"last": 1, "last_winnable": 1, "first_lost": 2, "turning": None, "winning": None}
    assert ask("review", game).items() >= alive.items()


def test_unknown_positions_in_between_give_a_range(ask, monkeypatch):
    game, good_steps, _ = lost_game()
    unclear = game.positions[good_steps - 2 : good_steps + 4]

    def short_sighted(kernel, position, *limits):
        return undecided() if position in unclear else solving(kernel, position, *limits)

    monkeypatch.setattr(knowledge, "solving", short_sighted)
    monkeypatch.setattr(knowledge, "rest_of_win", lambda *_: None)
    review = ask("review", game)
    assert (review["last_winnable"], review["first_lost"]) == (good_steps - 3, good_steps + 4)
    assert review["turning"] is None
    after = check_combination(game.positions[good_steps - 3], review["winning"], auto=True)
    assert solve(after, 60).verdict == "winnable"


def test_deal_7414_undecided_from_move_16_still_shows_a_win_and_the_way_back(ask, monkeypatch):
    game = fallible_game(7414, slips=0.05)

    def short_sighted(kernel, position, *limits):
        is_unclear = position in game.positions[16:-1]
        return undecided() if is_unclear else solving(kernel, position, *limits)

    monkeypatch.setattr(knowledge, "solving", short_sighted)
    monkeypatch.setattr(knowledge, "rest_of_win", lambda *_: None)
    bounds = {"last": game.cursor, "last_winnable": 15, "first_lost": game.cursor}
    assert ask("rescue", game) == bounds
    review = ask("review", game)
    assert review.items() >= {**bounds, "turning": None}.items()
    after = check_combination(game.positions[15], review["winning"], auto=True)
    assert solve(after, 60).verdict == "winnable"


def test_the_games_own_moves_are_the_win_where_the_solver_finds_none(ask, monkeypatch):
    game = played_out(Game(deal(catalogue("josephine")["easy"][0])))
    game.restart()
    monkeypatch.setattr(knowledge, "solving", undecided)
    assert ask("move", game)["move"] == shown_move(game.position, game.steps[0][:1])
