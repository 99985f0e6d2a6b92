"""A game as the page receives it. Only what the player may see gets in."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from josephine.app.puzzles.view import PuzzleView, puzzle_view
from josephine.app.table.endings import Ending, Endings
from josephine.app.table.lessons import LessonView, lesson_view
from josephine.app.table.replays import Replays
from josephine.app.table.view import Grip, Transfer, foreseen, grips, trail, visible_piles
from josephine.rules.cards import Card
from josephine.rules.carrying import carry_at_head
from josephine.rules.dead_end import Status
from josephine.rules.game import Game, Step
from josephine.rules.position import Position
from josephine.rules.score import full_score, own_score
from josephine.store.database import Database, StoreError
from josephine.store.games import GameRecord, GameStore
from josephine.store.results.scores import best_score
from josephine.work import Work


class Score(TypedDict):
    home: int
    best: int  # on these cards, in any try
    cards: int


class EndingView(TypedDict):
    status: Status
    score: Score | None  # at the end of a game
    can_finish: bool  # obvious taps alone win from here, and the route `finish` makes them


class Snapshot(EndingView):
    id: str
    revision: int
    variant: str
    deal: str | None
    level: str | None
    daily: str | None
    assisted: bool
    practice: bool
    second_try: bool  # the player has played these cards before, so it sets no record
    begun: bool  # the player has made a move in it
    watched: bool  # it stands at a win that the solver played out
    lesson: LessonView | None
    puzzle: NotRequired[PuzzleView]
    searching: NotRequired[bool]  # the fields of EndingView may yet change: ask the route `ending`
    moves: int
    steps: int  # with those that can be redone
    elapsed_ms: int
    can_undo: bool
    can_redo: bool
    piles: dict[str, list[Card | None]]
    redeals: NotRequired[int]  # that are left, in a game that has any
    seen_stock: NotRequired[list[Card]]  # after a redeal, starting with the next draw
    grips: list[Grip]
    trail: list[Transfer]  # the moves just played
    carry: NotRequired[Transfer]  # the run that the first of them carried, card by card
    played_on: NotRequired[str]  # from a link or a layout: the game that went on from there


class Snapshots:
    """Makes snapshots, and finds out later what one that was `searching` could not tell."""

    def __init__(self, database: Database, replays: Replays, endings: Endings) -> None:
        self._endings = endings
        self._database = database
        self._games = GameStore(database)
        self._replays = replays

    def of(self, record: GameRecord) -> Snapshot:
        game = self._replays.game_of(record)
        position = game.position
        ending = self._ending(record, game)
        snapshot = Snapshot(
            status=ending["status"],
            score=ending["score"],
            can_finish=ending["can_finish"],
            id=record.id,
            revision=record.revision,
            variant=record.variant,
            deal=record.deal,
            level=record.level,
            daily=record.daily,
            assisted=record.assisted,
            practice=record.practice,
            second_try=record.second_try,
            begun=record.begun,
            watched=position.is_won and record.watched_from is not None,
            lesson=lesson_view(record.lesson, game) if record.lesson else None,
            moves=game.cursor,
            steps=len(game.steps),
            elapsed_ms=time_shown(record, game, record.elapsed_ms),
            can_undo=game.can_undo,
            can_redo=game.can_redo,
            piles=visible_piles(position),
            grips=grips(position),
            trail=[],
        )
        if position.rules.redeals and not record.puzzle:
            snapshot["redeals"] = position.redeals
            if position.is_stock_seen:
                snapshot["seen_stock"] = list(position.stock)
        if record.puzzle:
            snapshot["puzzle"] = puzzle_view(self._database, record.puzzle, game, record.assisted)
        if not self._endings.search_in(position).is_done:
            snapshot["searching"] = True
        return snapshot

    def after(self, record: GameRecord, before: Position, played: Step) -> Snapshot:
        """Return the snapshot with the moves just played, for the page to show one by one."""
        snapshot = self.of(record)
        snapshot["trail"] = trail(before, played)
        if carry := carry_at_head(before, played):
            snapshot["carry"] = foreseen(before, [carry.move])[0]
        return snapshot

    def finding_ending(self, record: GameRecord) -> Work[EndingView]:
        """Run the position's search to its end, and save a dead end as the game's result.

        If the game moves on meanwhile, the search is dropped and nothing is claimed.
        """
        game = self._replays.game_of(record)
        search = self._endings.search_in(game.position)
        while not search.is_done:
            yield search.progress
            if not self._replays.is_current(record.id, record.revision):
                return EndingView(status=Status.PLAYING, score=None, can_finish=False)
            search.step()
        ending = self._ending(record, game, search.result())
        if ending["score"]:
            self._save_result(record, game, ending["status"])
        return ending

    def _ending(self, record: GameRecord, game: Game, found: Ending | None = None) -> EndingView:
        status, is_plain = found or self._endings.known(game.position)
        is_game = record.lesson is None
        score = self._score(record, game) if is_game and status is not Status.PLAYING else None
        return EndingView(status=status, score=score, can_finish=is_game and is_plain)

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
    """Return the clock, or the time of the win while the game stands at it."""
    return record.won_ms if game.position.is_won and record.won_ms is not None else clock
