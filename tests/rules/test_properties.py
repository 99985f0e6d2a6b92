import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from josephine import Game, IllegalMoveError, Move, Position, deal
from josephine.app.table import view
from josephine.app.table.gestures import moves_for
from josephine.rules.automatic import finishing_moves
from josephine.rules.cards import DECK, KING, SUITS, foundation_cards, make_card
from josephine.rules.carrying import carry_at_head
from josephine.rules.dead_end import status_of
from josephine.rules.variants import VARIANTS

variants = st.sampled_from(list(VARIANTS))
chances = st.integers(0, 2**32).map(random.Random)


@st.composite
def games(draw):
    game = Game(deal(draw(st.integers(1, 10**20 - 1)), draw(variants)))
    chance, auto = draw(chances), draw(st.booleans())
    for _ in range(chance.randrange(200)):
        if moves := game.position.legal_moves():
            game.play(chance.choice(moves), auto=auto)
    return game


positions = games().map(lambda game: game.position)


@st.composite
def endgames(draw):
    """A few high cards, all in sight, on a few piles."""
    variant, chance = draw(variants), draw(chances)
    rules = VARIANTS[variant]
    heights = {suit: [chance.randint(10, KING) for _ in range(rules.decks)] for suit in SUITS}
    cards = [make_card(r, s) for s in SUITS for h in heights[s] for r in range(h + 1, KING + 1)]
    chance.shuffle(cards)
    piles = [[] for _ in range(rules.columns + 1)]
    for card in cards:
        chance.choice(piles).append(card)
    return Position.from_dict(
        {"variant": variant, "columns": piles[1:], "waste": piles[0], "foundations": heights}
    )


@given(positions)
def test_no_card_is_lost_or_doubled(position):
    cards = [card for pile in (*position.columns, position.stock, position.waste) for card in pile]
    cards += [
        c for suit in SUITS for h in position.heights(suit) for c in foundation_cards(suit, h)
    ]
    assert Counter(cards) == Counter(DECK * position.rules.decks)


@given(games())
def test_undo_and_redo_retrace_the_game(game):
    seen = []
    while game.can_undo:
        seen.append(game.position)
        step = game.undo()
        assert Game(game.position, [step]).position == seen[-1]
    for position in reversed(seen):
        game.redo()
        assert game.position == position
    assert not game.can_redo


@given(positions)
def test_round_trips(position):
    assert Position.from_dict(json.loads(json.dumps(position.to_dict()))) == position
    assert Position.from_text(position.to_text()) == position
    assert all(Move.parse(str(move)) == move for move in position.legal_moves())


@given(positions)
def test_exactly_the_listed_moves_can_be_played(position):
    piles = ["s", "w", "f", *position.column_names(), "13"]
    playable = set()
    for move in (Move(a, b, count) for a in piles for b in piles for count in range(1, 14)):
        try:
            position.play(move)
        except IllegalMoveError:
            continue
        playable.add(move)
    assert Counter(position.legal_moves()) == Counter(playable)


@given(positions)
def test_the_page_is_offered_every_legal_move_and_told_its_true_result(position):
    offered = set()
    for grip in view.grips(position):
        for target, foreseen in grip["drops"].items():
            moves = moves_for(position, grip["source"], grip["count"], target)
            if len(moves) > 1 and target != "f":
                # A carried run is foreseen as one move, whatever way its cards take.
                run = Move(grip["source"], target, grip["count"])
                assert carry_at_head(position, moves) == (run, len(moves))
                moved = {"source": run.source, "target": target, "count": run.count, "shown": None}
                assert foreseen == [moved]
                continue
            assert [{**done, "shown": None} for done in view.trail(position, moves)] == foreseen
            offered.update(moves[:1])
    assert offered == {move for move in position.legal_moves() if not move.turns_stock}


@given(positions, chances)
def test_the_view_does_not_depend_on_unseen_cards(position, chance):
    hidden = list(zip(position.columns, position.hidden, strict=True))
    unseen = [*position.stock, *(card for column, count in hidden for card in column[:count])]
    chance.shuffle(unseen)
    columns = tuple((*(unseen.pop() for _ in range(n)), *column[n:]) for column, n in hidden)
    other = replace(position, columns=columns, stock=tuple(unseen))
    assert view.visible_piles(other) == view.visible_piles(position)
    assert view.grips(other) == view.grips(position)
    assert status_of(other) == status_of(position)


@settings(max_examples=200)
@given(endgames())
def test_the_finish_is_found_exactly_when_sending_cards_up_wins(start):
    @cache
    def wins(position):
        going_up = (move for move in position.legal_moves() if move.target == "f")
        return position.is_won or any(wins(position.play(move)) for move in going_up)

    assert Game(start, [finishing_moves(start)]).position.is_won == wins(start)


@given(games(), chances)
def test_a_dead_end_agrees_with_a_plain_search(game, chance):
    def is_progress(position, move):
        if move.source in "sw" or move.target == "f":
            return True
        column, cards = position.columns[int(move.source) - 1], position.face_up(move.source)
        if move.count == len(cards):
            return len(column) > len(cards)
        return not position.rules.builds(cards[-move.count], cards[-move.count - 1])

    start = game.position
    while useful := [move for move in start.legal_moves() if is_progress(start, move)]:
        assert status_of(start) == "playing"
        start = start.play(chance.choice(useful))

    reached, known = [start], {start}
    for position in reached:
        moves = position.legal_moves()
        if any(is_progress(position, move) for move in moves):
            assert status_of(start) == "playing"
            return
        fresh = [after for after in map(position.play, moves) if after not in known]
        known.update(fresh)
        reached += fresh
    assert status_of(start) == ("no_progress" if start.legal_moves() else "no_moves")
