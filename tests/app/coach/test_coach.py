import pytest

from josephine import Game, advise, deal
from josephine.app.coach import knowledge
from josephine.app.coach.lines import Line
from josephine.app.table.gestures import moves_for
from josephine.app.table.view import arrow_for
from josephine.deals.catalogue import catalogue
from josephine.formats.links import typed_game
from josephine.solver.search.result import Result, Verdict
from josephine.solver.search.solve import solving
from josephine.work import finish
from tests.support.coaching import awake_coach
from tests.support.oracle import check_combination, gesture_of
from tests.support.thrown_games import thrown_away


@pytest.fixture
def ask():
    """Ask one coach, who remembers what it has found, about the game where it stands."""
    coach = awake_coach()

    def answer(question, game, *options):
        return finish(getattr(coach, f"finding_{question}")(Line.of(game), game.cursor, *options))

    return answer


@pytest.fixture
def solved(monkeypatch):
    """List the positions that go to the solver."""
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
    return played_out(game), len(hints)


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("variant", ["josephine", "forty-thieves", "indian"])
def test_one_solution_serves_combination_by_combination(ask, solved, variant, auto):
    game = Game(deal(catalogue(variant)["medium"][0], variant))
    while not game.position.is_won:
        combination = ask("winning_move", game, auto)["combination"]
        check_combination(game.position, combination, auto)
        for arrow in combination["moves"]:
            move = ask("winning_move", game, auto)["move"]
            assert move.items() <= arrow.items()
            game.play(*moves_for(game.position, **gesture_of(move)), auto=auto)
    assert len(solved) == 1


def test_a_won_games_solution_is_the_players_own_moves(ask, solved):
    game = played_out(Game(deal(catalogue("josephine")["easy"][0])))
    shared = typed_game(ask("solution", game)["text"], None)
    assert shared.positions[0] == game.positions[0]
    assert sum(shared.steps, ()) == sum(game.steps, ())
    assert solved == []


def test_a_lost_game_has_no_solution(ask):
    assert ask("solution", Game(deal(100_001))) == {"verdict": "lost", "text": None}


@pytest.mark.parametrize("nth", range(4))
def test_the_way_back_leads_to_before_the_move_that_lost(ask, solved, nth):
    game, good_steps = lost_game(nth)
    bounds = {"last": game.cursor, "last_winnable": good_steps, "first_lost": good_steps + 1}
    assert ask("way_back", game) == bounds
    assert len(solved) < 25


def test_verdicts_are_remembered_along_the_history(ask, solved):
    game, good_steps = lost_game()
    ask("way_back", game)
    solved.clear()
    while game.undo():
        assert (ask("warning", game) is None) == (game.cursor <= good_steps)
    assert solved == []


def test_unknown_positions_give_a_range_and_no_warning(ask, monkeypatch):
    game, good_steps = lost_game()
    unclear = game.positions[good_steps - 2 : good_steps + 4]

    def short_sighted(kernel, position, *limits):
        return undecided() if position in unclear else solving(kernel, position, *limits)

    monkeypatch.setattr(knowledge, "solving", short_sighted)
    monkeypatch.setattr(knowledge, "rest_of_win", lambda *_: None)
    bounds = ask("way_back", game)
    assert (bounds["last_winnable"], bounds["first_lost"]) == (good_steps - 3, good_steps + 4)
    assert ask("warning", Game(game.positions[0], game.steps, good_steps + 2)) is None


def test_the_games_own_moves_are_the_win_where_the_solver_finds_none(ask, monkeypatch):
    game = played_out(Game(deal(catalogue("josephine")["easy"][0])))
    game.restart()
    monkeypatch.setattr(knowledge, "solving", undecided)
    assert ask("winning_move", game, True)["move"] == arrow_for(game.position, game.steps[0][:1])
