"""Plays whole decks with the running noise that deals are graded with."""

from josephine.solver.kernel.board.bags import ACES, RANK_0
from josephine.solver.kernel.jit import jit
from josephine.solver.kernel.players.playing import (
    MOVED,
    OVER,
    WOULD_DRAW,
    begin,
    cards_home,
    draw,
    take_turn,
)
from josephine.solver.kernel.players.records import STOCK, Mind, Player, Rules, Start
from josephine.solver.kernel.records import Ints, Rows


@jit
def _deal(rules: Rules, deck: Ints, start: Start) -> None:
    for column in range(rules.columns):
        start.size[column], start.hidden[column] = rules.depth, rules.face_down
        for row in range(rules.depth):
            start.cards[column][row] = deck[row * rules.columns + column]
    start.size[STOCK] = len(deck) - rules.columns * rules.depth
    for index in range(start.size[STOCK]):
        start.cards[STOCK][index] = deck[len(deck) - 1 - index]
    for level in range(rules.decks):
        start.home[level] = RANK_0 | ACES * rules.aces_home
    start.redeals = rules.redeals


@jit
def play_decks(
    rules: Rules, player: Player, mind: Mind, start: Start, decks: Rows, seeds: Ints, scores: Ints
) -> None:
    """Play each deck once, and note its cards home. The mind is left with the last game's moves."""
    for index in range(len(decks)):
        _deal(rules, decks[index], start)
        begin(rules, player, mind, start, seeds[index])
        outcome = MOVED
        while outcome != OVER:
            outcome = take_turn(rules, player, mind, start)
            if outcome == WOULD_DRAW:
                draw(rules, player, mind, start)
        scores[index] = cards_home(mind)
