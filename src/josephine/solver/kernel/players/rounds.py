"""Plays many games from one position, a slice of work at a time, and remembers how they ended.

With steady noise, a player who comes to a draw in a position where it has drawn before will repeat
the rest of that game. That is common among the positions of one reviewed game. So each score is
stored under the position before each draw, and a game that meets such a position stops there.
"""

from josephine.solver.kernel.jit import jit, scramble
from josephine.solver.kernel.players.mind import card_of, top
from josephine.solver.kernel.players.playing import (
    MOVED,
    OVER,
    begin,
    cards_home,
    draw,
    stock_card,
    take_turn,
)
from josephine.solver.kernel.players.records import (
    STOCK,
    UNSEEN,
    WASTE,
    Entry,
    Mind,
    Player,
    Round,
    Rules,
    Start,
)
from josephine.solver.kernel.records import Array, Ints

_SCORE = 255  # the bits of a stored word that hold the score. The others are the key's.
_EFFORT_A_TURN = 1


@jit
def _card_key(pile: int, index: int, card: int) -> int:
    return scramble(pile << 16 | index << 8 | card)


@jit
def _position_key(mind: Mind, start: Start) -> int:
    """Hash the columns and the waste, face-down cards included. The player never reads it."""
    key = 0
    for pile in range(WASTE + 1):
        for index in range(mind.size[pile]):
            card = card_of(mind.cells[pile][index + 1])
            if card == UNSEEN:
                card = 64 + start.cards[pile][index]
            key ^= _card_key(pile, index, card)
    return key


@jit
def _unseen_key(mind: Mind, start: Start) -> int:
    """Hash the noise, the stock and the redeals that are left."""
    key = scramble(mind.chance - 1) ^ scramble(mind.redeals)
    for index in range(mind.undrawn):
        key ^= _card_key(STOCK, index, stock_card(mind, start, index))
    return key


@jit
def _place(scores: Ints, key: int) -> int:
    return key >> 8 & len(scores) - 1


@jit
def _known_score(mind: Mind, start: Start, round: Round, scores: Ints) -> int:
    """Note the position before a draw, and return the score that it once led to, or else -1."""
    key = round.keys[round.draws] = _position_key(mind, start) ^ round.unseen_key
    stored = scores[_place(scores, key)]
    return stored & _SCORE if (stored ^ key) & ~_SCORE == 0 else -1


@jit
def _advance(
    rules: Rules, player: Player, mind: Mind, start: Start, round: Round, scores: Ints
) -> int:
    """Play one turn of the game in hand. Return its score if that is now known, or else -1."""
    outcome = take_turn(rules, player, mind, start)
    if outcome == MOVED:
        return -1
    if outcome == OVER or round.draws + 1 == round.last_draw:
        return cards_home(mind)
    score = -1 if round.last_draw else _known_score(mind, start, round, scores)
    if score < 0:
        is_redeal = not mind.undrawn
        draw(rules, player, mind, start)
        round.draws += 1
        if is_redeal:
            round.unseen_key = _unseen_key(mind, start)
        else:
            round.unseen_key ^= _card_key(STOCK, mind.undrawn, top(mind, WASTE))
    return score


@jit
def play_on(
    rules: Rules,
    players: Array[Player],
    start: Start,
    entries: Array[Entry],
    round: Round,
    mind: Mind,
    scores: Ints,
    effort: int,
) -> int:
    """Play the entries in turn until about `effort` is spent, and return how many are finished.

    `scores` is the store of earlier results. Its length is a power of two.
    """
    mind.effort, mind.is_steady = 0, True
    while round.finished < len(entries) and mind.effort < effort:
        entry = entries[round.finished]
        player = players[entry.player]
        if not round.is_in_game:
            begin(rules, player, mind, start, scramble(entry.seed) ^ entry.player)
            round.is_in_game, round.draws, round.unseen_key = True, 0, _unseen_key(mind, start)
        mind.effort += _EFFORT_A_TURN
        entry.score = _advance(rules, player, mind, start, round, scores)
        if entry.score >= 0:
            for index in range(0 if round.last_draw else round.draws):
                key = round.keys[index]
                scores[_place(scores, key)] = key & ~_SCORE | entry.score
            round.is_in_game = False
            round.finished += 1
    return round.finished
