from functools import cache, reduce
from itertools import islice

import pytest

from benchmarks.solver.beginner import beginners_game, beginners_games
from benchmarks.solver.judge import ordinary_wins
from josephine import Game, Position, advise, deal, solve
from josephine.app.coach.lines import Line
from josephine.app.coach.review import chances
from josephine.rules.variants import VARIANTS
from josephine.work import finish
from tests.support.coaching import awake_coach, review_of
from tests.support.oracle import check_moment, moves_of
from tests.support.positions import TWO_TRAP


@cache
def reviewed(variant, count, won=False):
    games = [game for _, game in islice(beginners_games(variant, won=won), count)]
    return [(game, review_of(game)) for game in games]


def check_review(game, review):
    assert len(review.chances) == len(game.positions)
    assert all(0 <= chance <= 1 for chance in review.chances)
    assert review.chances[-1] == game.position.is_won
    costs = [moment["cost"] for moment, _ in review.moments]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) <= 3
    for moment, better in review.moments:
        check_moment(game, moment)
        assert moves_of(moment) == better.moves
        assert reduce(Position.play, better.moves, game.positions[moment["step"] - 1]) == better.end
    if review.lost_from is not None:
        assert review.chances[review.lost_from] == 0
        assert solve(game.positions[review.lost_from], nodes=30_000).verdict != "winnable"


@pytest.mark.parametrize("variant", VARIANTS)
def test_all_that_a_review_says_of_a_lost_game_is_true(variant):
    [(game, review)] = reviewed(variant, 1)
    assert review.moments
    check_review(game, review)


@pytest.mark.sweep
@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_all_that_reviews_say_is_true_of_many_games(variant, won):
    for game, review in reviewed(variant, 30 if variant == "josephine" else 2 if won else 4, won):
        check_review(game, review)


def test_the_first_better_line_helps_a_player_who_took_no_part_in_it():
    gains = [
        ordinary_wins(better.end) - ordinary_wins(game.positions[moment["step"]])
        for game, review in reviewed("josephine", 8)
        for moment, better in review.moments[:1]
    ]
    assert sum(gain >= 0.25 for gain in gains) >= 6


def first_moment(variant, number):
    game = beginners_game(variant, number)
    check_review(game, review := review_of(game))
    return review.moments[0]


def test_a_better_line_goes_on_until_it_gains_what_the_player_did_not():
    """Its first two moves already keep the chances, but the game sent up as many cards."""
    moment, better = first_moment("sixty-thieves", 4289904)
    assert list(map(str, better.moves[:2])) == ["12-f", "12-f"]
    assert moment["reason"]["gains"][0]["gain"] == "frees_cards"


def test_a_better_line_goes_on_until_a_draw_would_not_spoil_it():
    """The model players would find the last move by themselves, and a learner may not."""
    _, better = first_moment("josephine", 1022446)
    assert " ".join(map(str, better.moves)) == "8-5 8-f w-8 4-1"


def test_a_hard_deal_with_no_costly_slip_shows_where_the_last_hope_went():
    moment, _ = first_moment("josephine", 1010238)
    assert (moment["step"], moment["chance_played"]) == (49, 0)
    assert 0 < moment["cost"] < 0.15


def test_a_won_game_shows_its_narrowest_escape_and_its_best_find():
    game = beginners_game("josephine", 1010596)
    review = review_of(game)
    check_review(game, review)
    (escape, _), (find, _) = review.moments
    assert (escape["kind"], escape["step"], escape["idea"]) == ("escape", 31, "choose_for_gap")
    assert (find["kind"], find["cost"], review.lost_from) == ("find", 0, None)
    assert find["chance_better"] > find["chance_played"] + 0.25


def test_the_player_is_neither_blamed_nor_praised_for_the_coachs_moves(client):
    won = beginners_game("josephine", 1010596)  # its escape is at step 31, and it has a find
    game = client.get("deal", deal="1010596")
    for number, (move, *_) in enumerate(won.steps):
        gesture = {"source": move.source, "count": move.count, "target": move.target}
        gesture |= {"target": None} if move.source == "s" else {}
        game = client.turn(game, "play", **gesture, by="coach" if number else "player")
    review = client.turn(game, "review")
    assert game["watched"]
    assert (len(review["chances"]), review["moments"]) == (len(won.positions), [])


def test_a_deal_that_was_never_winnable_blames_no_move():
    review = review_of(beginners_game("josephine", 100_001))
    assert (set(review.chances), review.lost_from, review.moments) == ({0}, 0, [])


def test_a_chance_of_nothing_is_not_called_lost():
    game = Game(deal(87))  # the solver wins it, and no model player does
    game.play(solve(game.position).moves[0])
    review = review_of(game)
    assert (review.chances, review.lost_from) == ([0, 0], None)


def test_the_wrong_twin_is_a_mistake_with_every_card_in_sight():
    game = Game(TWO_TRAP, ["7-f"])
    [(moment, _)] = review_of(game).moments
    assert (moment["kind"], moment["idea"], moment["cost"]) == ("mistake", "choose_twin", 1)
    assert moment["reason"]["harm"]["harm"] == "took_foundation"
    assert moment["reason"]["gains"][0]["cards"][0] == "2S"


def test_both_mistakes_and_bad_luck_are_found():
    kinds = {
        moment["kind"] for _, review in reviewed("josephine", 8) for moment, _ in review.moments
    }
    assert kinds == {"mistake", "luck"}


def test_a_bold_automatic_move_is_named_and_not_the_sound_one_before_it():
    game = Game(deal(41))
    while hint := advise(game.position):
        game.play(hint, auto="all")
    blamed = [each for each, _ in review_of(game).moments if each["reason"]["harm"]["is_automatic"]]
    assert blamed[0]["played"]["target"].startswith("f")
    assert moves_of(blamed[0])[0] == game.steps[blamed[0]["step"] - 1][0]
    check_moment(game, blamed[0])


def test_a_review_does_not_depend_on_what_was_asked_before():
    (other, _), (game, review) = reviewed("josephine", 8)[:2]
    reviewer = awake_coach().reviewer
    finish(reviewer.reviewing(Line.of(other)))
    sketch = finish(reviewer.sketching(Line.of(game), 8))
    assert (len(sketch), sketch[0]) == (len(review.chances), review.chances[0])
    assert finish(reviewer.reviewing(Line.of(game))) == review


def test_a_very_long_game_is_measured_at_no_more_places_than_a_usual_one(monkeypatch):
    measured, playing = set(), chances.Chances.playing

    def counting(self, position, *rest):
        measured.add(position)
        return playing(self, position, *rest)

    monkeypatch.setattr(chances.Chances, "playing", counting)
    shuffling = Position.from_text(
        "foundations: KC KC KD KD KH KH QS 9S\n1: KS QS\nstock: JS KS TS"
    )
    game = Game(shuffling, ["1-2", "2-1"] * 2000)
    assert review_of(game).chances == [1] * 4001
    assert len(measured) <= chances.MOST_SAMPLES
