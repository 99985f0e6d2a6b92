"""A game as the page receives it. Only what the player may see gets in."""

from typing import NotRequired, TypedDict

from josephine.app.table.lessons import LessonView, lesson_view
from josephine.app.table.view import Grip, Transfer, grips, visible_piles
from josephine.rules.cards import Card
from josephine.rules.game import Game
from josephine.store.games import GameRecord


class Score(TypedDict):
    home: int
    best: int  # on these cards, in any try
    cards: int


class Snapshot(TypedDict):
    id: str
    revision: int
    variant: str
    deal: str | None
    level: str | None
    daily: str | None
    assisted: bool
    practice: bool
    begun: bool  # the player has made a move in it
    watched: bool  # it stands at a win that the solver played out
    score: Score | None  # at the end of a game
    lesson: LessonView | None
    status: str
    moves: int
    steps: int  # with those that can be redone
    elapsed_ms: int
    can_undo: bool
    can_redo: bool
    piles: dict[str, list[Card | None]]
    grips: list[Grip]
    trail: list[Transfer]
    played_on: NotRequired[str]  # from a link or a layout: the game that went on from there


def snapshot(
    record: GameRecord, game: Game, score: Score | None, trail: list[Transfer] | None = None
) -> Snapshot:
    """`trail` holds the moves just played, for the page to show one after another."""
    won_ms = record.won_ms if game.position.is_won else None
    return Snapshot(
        id=record.id,
        revision=record.revision,
        variant=record.variant,
        deal=record.deal,
        level=record.level,
        daily=record.daily,
        assisted=record.assisted,
        practice=record.practice,
        begun=record.begun,
        watched=game.position.is_won and record.watched_from is not None,
        score=score,
        lesson=lesson_view(record.lesson, game) if record.lesson else None,
        status=game.status,
        moves=game.cursor,
        steps=len(game.steps),
        elapsed_ms=record.elapsed_ms if won_ms is None else won_ms,
        can_undo=game.can_undo,
        can_redo=game.can_redo,
        piles=visible_piles(game.position),
        grips=grips(game.position),
        trail=trail or [],
    )
