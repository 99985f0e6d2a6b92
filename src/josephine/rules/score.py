"""A game's score: how many of its cards are home, on the foundations."""

from typing import Literal, TypeAlias

from josephine.rules.cards import DECK
from josephine.rules.dead_end import Status
from josephine.rules.game import Game
from josephine.rules.position import Position
from josephine.rules.variants import rules_for

Standing: TypeAlias = Literal["unfinished", "lost", "watched"]


def cards_home(position: Position) -> int:
    return sum(map(sum, position.foundations))


def full_score(variant: str) -> int:
    return len(DECK) * rules_for(variant).decks


def own_score(game: Game, watched_from: int | None) -> int:
    """Count the cards home, less any that the coach sent up after step `watched_from`."""
    if watched_from is None or game.cursor <= watched_from:
        return cards_home(game.position)
    return cards_home(game.positions[watched_from])


def standing_of(game: Game, status: Status, watched_from: int | None) -> Standing:
    """Tell how a game stands that the player has not won."""
    if status in (Status.NO_MOVES, Status.NO_PROGRESS):
        return "lost"
    return "watched" if game.position.is_won and watched_from is not None else "unfinished"
