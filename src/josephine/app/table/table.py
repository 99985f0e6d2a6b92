"""The player's games: opening, looking through and deleting them, and the way to their parts."""

from datetime import date
from typing import TypedDict

from josephine.app.puzzles.tries import unsolved_try
from josephine.app.table.dealer import Dealer, id_of_shared
from josephine.app.table.endings import Endings
from josephine.app.table.help import Help
from josephine.app.table.playing import Playing
from josephine.app.table.recorder import Recorder
from josephine.app.table.replays import Replays
from josephine.app.table.snapshot import EndingView, Snapshot, Snapshots
from josephine.app.table.turns import Turn, Turns, UnknownGameError
from josephine.app.table.view import visible_piles
from josephine.deals.dailies import Daily, recent_daily
from josephine.formats.links import Link, writing_link
from josephine.rules.cards import Card
from josephine.rules.deal import deal_number
from josephine.rules.game import Game
from josephine.rules.levels import Level
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.store.database import Database
from josephine.store.deleted_games import delete_game, restore_game
from josephine.store.games import DamagedGameError, GameRecord, GameStore, derived_id
from josephine.store.settings import load_settings
from josephine.work import Work


class Look(TypedDict):
    """A position of the game's history."""

    step: int
    piles: dict[str, list[Card | None]]
    bookmarks: list[int]


class GameLink(Link):
    daily: str | None


class Table:
    """Opens games. `playing` makes the moves in one, and `help` hands one to the coach."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._games, endings = GameStore(database), Endings()
        self._dealer = Dealer(self._games, endings)
        self.replays = Replays(self._games)
        self._snapshots = Snapshots(database, self.replays, endings)
        self._turns = Turns(self._games, self.replays, self._snapshots)
        self.help = Help(database, self._turns)
        recorder = Recorder(database, self._turns, self._dealer, endings)
        self.playing = Playing(
            database, self._turns, recorder, self.help, self.replays, self._snapshots
        )

    def resume(self, game_id: str | None = None) -> Snapshot:
        """Open that game if it exists, else the one played last, else the welcome deal."""
        with self._database.transaction():
            record = (
                (self._games.find(game_id) if game_id else None)
                or self._games.latest()
                or self._dealer.welcome()
            )
            return self._opened(record)

    def view(self, game_id: str) -> Snapshot:
        """Return that game to look at. It does not become the one played last."""
        return self._snapshots.of(self.record_of(game_id))

    def open_deal(
        self,
        variant: str | None,
        number: str | None,
        request_key: str | None = None,
        today: date | None = None,
    ) -> Snapshot:
        """Open that deal, resumed if it is unfinished, or with no number one of the chosen level.

        The number of a daily of the year up to `today` opens it as that daily.
        The same `request_key` gives the same new game, even after the program was restarted.
        """
        variant = variant or DEFAULT_VARIANT
        with self._database.transaction():
            if number is None:
                level = load_settings(self._database).level
                game_id = derived_id(f"request {request_key}") if request_key else None
                dealt = self._games.find(game_id) if game_id else None
                return self._opened(dealt or self._dealer.at_level(variant, level, game_id))
            chosen = deal_number(number)
            if record := self._if_intact(self._games.unfinished(variant, chosen)):
                return self._opened(record)
            if daily := today and recent_daily(today, variant, chosen):
                return self._opened(self._dealer.daily(daily))
            return self._opened(self._dealer.numbered(variant, chosen))

    def open_daily(self, day: date, level: Level) -> Snapshot:
        with self._database.transaction():
            record = self._if_intact(self._games.unfinished_daily(str(day), level))
            return self._opened(record or self._dealer.daily(Daily(day, level)))

    def open_win(self, variant: str, number: int, daily: Daily | None) -> Snapshot | None:
        """Open the player's own win of that deal, if there is one."""
        with self._database.transaction():
            day = str(daily.day) if daily else None
            record = self._if_intact(self._games.won(variant, number, day))
            return self._opened(record) if record else None

    def open_again(self, game_id: str) -> Snapshot:
        """Deal the same cards as a new game. The old one stays as it is."""
        with self._database.transaction():
            old = self.record_of(game_id)
            return self._opened(self._dealer.again(old, self.replays.game_of(old).positions[0]))

    def open_lesson(self, number: int) -> Snapshot:
        with self._database.transaction():
            return self._opened(self._dealer.lesson(number))

    def open_puzzle(self, puzzle_id: str) -> Snapshot:
        with self._database.transaction():
            return self._opened(unsolved_try(self._database, self._dealer, self.replays, puzzle_id))

    def opening_shared(
        self, game: Game, number: int | None = None, daily: Daily | None = None
    ) -> Work[Snapshot]:
        """Open a game from a link or a layout, standing where that says."""
        first_id = yield from id_of_shared(game)
        with self._database.transaction():
            record, played_on = self._dealer.shared(first_id, game, number, daily)
            self._games.make_latest(record.id)
        self.replays.keep(record, game)
        opened = self._snapshots.of(record)
        if played_on:
            opened["played_on"] = played_on.id
        return opened

    def finding_ending(self, turn: Turn) -> Work[EndingView]:
        """Find what a snapshot that was `searching` could not tell yet."""
        return self._snapshots.finding_ending(self._turns.load(turn)[0])

    def look(self, turn: Turn, step: int, marked: bool | None = None) -> Look:
        """Return the position after that many steps. `marked` sets or clears a bookmark there."""
        with self._database.transaction():
            positions = self._turns.load(turn)[1].positions
            step = min(step, len(positions) - 1)
            if marked is not None:
                self._games.put_bookmark(turn.game_id, step, marked)
            bookmarks = self._games.bookmarks(turn.game_id)
            return Look(step=step, piles=visible_piles(positions[step]), bookmarks=bookmarks)

    def linking(self, turn: Turn) -> Work[GameLink]:
        record, game = self._turns.load(turn)
        link = yield from writing_link(game, record.deal)
        return GameLink(**link, daily=record.daily)

    def record_of(self, game_id: str) -> GameRecord:
        return self._turns.record_of(game_id)

    def delete(self, game_id: str) -> None:
        self.help.save()
        with self._database.transaction():
            delete_game(self._database, game_id)
        self.replays.forget(game_id)

    def restore(self, game_id: str) -> None:
        with self._database.transaction():
            if not restore_game(self._database, game_id):
                raise UnknownGameError(game_id)

    def _opened(self, record: GameRecord) -> Snapshot:
        self._games.make_latest(record.id)
        return self._snapshots.of(record)

    def _if_intact(self, record: GameRecord | None) -> GameRecord | None:
        try:
            return record if record and self.replays.game_of(record) else None
        except DamagedGameError:
            return None
