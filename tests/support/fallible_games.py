"""Seeded games by a keen but fallible model player, for the coach to explain."""

import random

from josephine import Game, Move, advise, deal
from josephine.rules.dead_end import is_progress


def fallible_game(number, variant="josephine", slips=0.15, auto=True, most_steps=200):
    """It follows the hints, but for that share of its moves, when it makes any other progress."""
    game, chance = Game(deal(number, variant)), random.Random(number)
    while game.cursor < most_steps and (move := advise(game.position)):
        if chance.random() < slips:
            position = game.position
            others: list[Move] = [m for m in position.legal_moves() if is_progress(position, m)]
            move = chance.choice(others or [move])
        game.play(move, auto=auto)
    return game
