"""A game as the page receives it. Only what the player may see gets in."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from josephine.app.puzzles.view import PuzzleView, puzzle_view
from josephine.app.table.dead_ends import DeadEnds
from josephine.app.table.lessons import LessonView, lesson_view
from josephine.app.table.replays import Replays
from josephine.app.table.view import Grip, Transfer, grips, visible_piles
from josephine.rules.cards import Card
from josephine.rules.dead_end import Status
from josephine.rules.game import Game
from josephine.rules.score import full_score, own_score
from josephine.store.database import Database, StoreError
from josephine.store.games import GameRecord, GameStore
from josephine.store.results.scores import best_score
from josephine.work import Work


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
    puzzle: NotRequired[PuzzleView]
    status: Status
    searching: NotRequired[bool]  # for a dead end, so the status may yet change
    moves: int
    steps: int  # with those that can be redone
    elapsed_ms: int
    can_undo: bool
    can_redo: bool
    piles: dict[str, list[Card | None]]
    grips: list[Grip]
    trail: list[Transfer]
    played_on: NotRequired[str]  # from a link or a layout: the game that went on from there


class Snapshots:
    """Makes snapshots, and completes those that were made before their status was known."""

    def __init__(self, database: Database, replays: Replays, dead_ends: DeadEnds) -> None:
        self._dead_ends = dead_ends
        self._database = database
        self._games = GameStore(database)
        self._replays = replays

    def of(self, record: GameRecord, trail: list[Transfer] | None = None) -> Snapshot:
        """`trail` holds the moves just played, for the page to show one after another."""
        game = self._replays.game_of(record)
        position, status = game.position, self._dead_ends.status_of(game.position)
        has_ended = status is not Status.PLAYING and record.lesson is None
        snapshot = Snapshot(
            id=record.id,
            revision=record.revision,
            variant=record.variant,
            deal=record.deal,
            level=record.level,
            daily=record.daily,
            assisted=record.assisted,
            practice=record.practice,
            begun=record.begun,
            watched=position.is_won and record.watched_from is not None,
            score=self._score(record, game) if has_ended else None,
            lesson=lesson_view(record.lesson, game) if record.lesson else None,
            status=status,
            moves=game.cursor,
            steps=len(game.steps),
            elapsed_ms=time_shown(record, game, record.elapsed_ms),
            can_undo=game.can_undo,
            can_redo=game.can_redo,
            piles=visible_piles(position),
            grips=grips(position),
            trail=trail or [],
        )
        if record.puzzle:
            snapshot["puzzle"] = puzzle_view(self._database, record.puzzle, game, record.assisted)
        if not self._dead_ends.search_in(position).is_done:
            snapshot["searching"] = True
        return snapshot

    def settling(self, snapshot: Snapshot, defer: bool = False) -> Work[Snapshot]:
        """The snapshot with its final status, unless that is deferred or the game moves on."""
        record = None if defer or "searching" not in snapshot else self._games.find(snapshot["id"])
        if record is None or record.revision != snapshot["revision"]:
            return snapshot
        game = self._replays.game_of(record)
        search = self._dead_ends.search_in(game.position)
        while not search.is_done:
            yield search.progress
            if not self._replays.is_current(record.id, record.revision):
                return snapshot
            search.step()
        settled = snapshot.copy()
        del settled["searching"]
        settled["status"] = status = search.result()
        if status is not Status.PLAYING and record.lesson is None:
            settled["score"] = self._score(record, game)
            self._save_result(record, game, status)
        return settled

    def _save_result(self, record: GameRecord, game: Game, status: Status) -> None:
        with suppress(StoreError), self._database.transaction():
            now = self._games.find(record.id)
            if now and now.revision == record.revision:
                self._games.put_result(now, game, status)

    def _score(self, record: GameRecord, game: Game) -> Score:
        home = own_score(game, record.watched_from)
        best = max(home, best_score(self._database, game.positions[0], record.deal))
        return Score(home=home, best=best, cards=full_score(record.variant))


def time_shown(record: GameRecord, game: Game, clock: int) -> int:
    """The clock, or the time of the win while the game stands at it."""
    return record.won_ms if game.position.is_won and record.won_ms is not None else clock
