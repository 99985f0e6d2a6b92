"""Tell a mistake from bad luck: would the better line gain however the unseen cards lay?"""

import random
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from josephine.app.coach.lines import Line, reveals
from josephine.rules.game import Step
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.solver.players.players import Players
from josephine.work import Work, part

_SHUFFLES, _PLAYERS_A_SHUFFLE = 24, 4


def finding_if_luck(players: Players, played: Step, better: Line) -> Work[bool]:
    """Play on after both over the same shuffles, and compare the cards that they bring home.

    It was a mistake if the better line's mean gain is above its standard error. Blind deals are
    too seldom won to count wins.
    """
    start = better.start
    if len(start.unseen_stock) + sum(start.hidden) <= 1:
        return False
    lines, gains = (_until_a_card_shows(better), played), []
    for seed in range(_SHUFFLES):
        shuffled = with_unseen_shuffled(start, random.Random(seed))
        first = seed * _PLAYERS_A_SHUFFLE
        who = [each % len(players) for each in range(first, first + _PLAYERS_A_SHUFFLE)]
        scores = []
        for moves in lines:
            position = shuffled
            for move in moves:
                position = position.play(move)
            games = yield from part(players.playing(position, seed, who), 0, 0)
            scores.append(fmean(game.score for game in games))
        gains.append(scores[0] - scores[1])
    return fmean(gains) <= stdev(gains) / sqrt(_SHUFFLES)


def with_unseen_shuffled(position: Position, chance: random.Random) -> Position:
    """Deal the unseen cards again, in an order that owes nothing to the real."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    unseen = [
        *position.unseen_stock,
        *(card for column, hidden in piles for card in column[:hidden]),
    ]
    # Sorted by random(), which is the one method whose sequence Python promises to keep.
    unseen = sorted(sorted(unseen), key=lambda _: chance.random())
    columns = tuple(
        (*(unseen.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in piles
    )
    return replace(position, columns=columns, stock=tuple(unseen) or position.stock)


def _until_a_card_shows(line: Line) -> list[Move]:
    """Return the line's moves up to one that shows a new card, on which the rest may depend."""
    moves, position = [], line.start
    for move in line.moves:
        if reveals(line.start, position):
            break
        moves.append(move)
        position = position.play(move)
    return moves
