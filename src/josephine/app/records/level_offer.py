"""Offering another level after a run of losses or of wins. Only the player ever changes it."""

from itertools import takewhile
from typing import Literal, TypedDict

from josephine.rules.levels import LEVELS, Level
from josephine.store.database import Database
from josephine.store.results.history import finding_standing, level_games
from josephine.store.settings import load_settings, note_offer, offered_after
from josephine.work import Work

LOSSES, WINS = 3, 5


class LevelOffer(TypedDict):
    level: Level
    after: Literal["losses", "wins"]
    games: int


def taking_level_offer(database: Database, in_hand: str) -> Work[LevelOffer | None]:
    """Return the level to offer, if any, and note the offer so that this run brings no other.

    A run is of wins, or of games not won, at the chosen level.
    """
    level, games = load_settings(database).level, level_games(database)
    if not games:
        return None
    if games[0].id == in_hand and (yield from finding_standing(database, in_hand)) == "unfinished":
        return None
    won = games[0].won
    run = [game.id for game in takewhile(lambda g: (g.level, g.won) == (level, won), games)]
    if len(run) < (WINS if won else LOSSES) or offered_after(database) in run:
        return None
    place = LEVELS.index(level) + (1 if won else -1)
    if place not in range(len(LEVELS)):
        return None
    # The run is known by its oldest game, since its newest may yet be taken back and won.
    note_offer(database, run[-1])
    return LevelOffer(level=LEVELS[place], after="wins" if won else "losses", games=len(run))
