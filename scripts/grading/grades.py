"""A deal's grade is how many of a panel of imperfect players win it. That decides its level."""

import math
from collections.abc import Sequence

import numpy as np

from josephine.rules.score import full_score
from josephine.solver.players import styles
from josephine.solver.players.styles import Style
from josephine.solver.support import most_alike
from scripts.grading.decks import Decks, Numbers, cards_home, decks_of

SCREENING_GAMES, PANEL = len(styles.SCREENERS), len(styles.PANEL)


def _bands(easy: int, medium: range, hard: range) -> dict[str, range]:
    return {"easy": range(easy, PANEL + 1), "medium": medium, "hard": hard}


# Where runs do not move, players with a short look ahead seldom win, so the bands are lower.
_WITH_RUNS = _bands(40, range(13, 27), range(3, 10))
_CARD_BY_CARD = _bands(28, range(8, 19), range(1, 5))
_SELDOM_WON = _bands(24, range(8, 19), range(1, 5))
_OFTEN_WON = _bands(36, range(11, 19), range(1, 6))
_GRADES = {
    "josephine": _WITH_RUNS,
    "josephine-classic": _WITH_RUNS,
    "forty-thieves-8": _SELDOM_WON,
    "forty-thieves": _CARD_BY_CARD,
    "sixty-thieves": _SELDOM_WON,
    "maria": _SELDOM_WON,
    "indian": _CARD_BY_CARD,
    "forty-and-eight": _OFTEN_WON,
    "lucas": _OFTEN_WON,
    "limited": _bands(36, range(14, 22), range(2, 7)),
    "emperor": _bands(24, range(12, 21), range(3, 8)),
}

_GAMES_A_DEAL = 1 << 16  # seeds set aside for each deal


def grades_for(variant: str, level: str) -> range:
    """Return the grades that put a deal at this level. A new variant borrows another's."""
    return _GRADES[most_alike(variant, _GRADES)][level]


def wins(variant: str, numbers: Numbers, players: Sequence[Style], first_game: int) -> Numbers:
    """Count how many of the players win each deal.

    A deal's games are numbered from `first_game`, and the number decides the noise.
    """
    decks, won = decks_of(variant, numbers), np.zeros(len(numbers), np.int64)
    for game, player in enumerate(players, first_game):
        won += _is_won(variant, player, numbers, decks, game)
    return won


def grades(variant: str, numbers: Numbers) -> Numbers:
    return wins(variant, numbers, styles.PANEL, SCREENING_GAMES)


def screened(variant: str, level: str, numbers: Numbers) -> Numbers:
    """Return the deals worth grading. After each game, those too far from the level drop out."""
    band = grades_for(variant, level)
    least, most = band[0] / PANEL, band[-1] / PANEL
    decks, won = decks_of(variant, numbers), np.zeros(len(numbers), np.int64)
    for games, player in enumerate(styles.SCREENERS, 1):
        won += _is_won(variant, player, numbers, decks, games - 1)
        slack = 0.4 + math.sqrt(games) / 4
        stays = (least * games - slack <= won) & (won <= most * games + slack)
        if games == SCREENING_GAMES // 2:
            stays &= won > 0  # most of these cannot be won at all
        numbers, decks, won = numbers[stays], decks[stays], won[stays]
    return numbers


def _is_won(variant: str, player: Style, numbers: Numbers, decks: Decks, game: int) -> Numbers:
    scores = cards_home(variant, player, decks, numbers * _GAMES_A_DEAL + game)
    return np.asarray(scores == full_score(variant), np.int64)
