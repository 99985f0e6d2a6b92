"""Seeded games by a keen but fallible model player, for the coach to explain."""

import random

from josephine import Game, advise, deal
from josephine.rules.dead_end import is_progress


def fallible_game(
    number: int, variant: str = "josephine", slips: float = 0.15, most_steps: int = 200
) -> Game:
    """Play a deal by the hints, but make a random useful move for the share `slips` of them."""
    game, chance = Game(deal(number, variant)), random.Random(number)
    while game.cursor < most_steps and (move := advise(game.position)):
        if chance.random() < slips:
            position = game.position
            others = [m for m in position.legal_moves() if is_progress(position, m)]
            move = chance.choice(others or [move])
        game.play(move)
    return game
