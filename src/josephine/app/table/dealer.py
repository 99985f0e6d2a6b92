"""Which game is opened. Each method finds or makes its record, within the caller's transaction."""

import random
from dataclasses import replace

from josephine.app.table.endings import Endings
from josephine.app.table.lessons import LESSONS
from josephine.deals.catalogue import FIRST_DEAL, catalogue, is_daily
from josephine.deals.dailies import Daily
from josephine.formats.steps import writing_steps
from josephine.rules.deal import deal, random_deal_number
from josephine.rules.game import Game
from josephine.rules.levels import Level
from josephine.rules.position import Position
from josephine.store.games import GameRecord, GameStore, derived_id
from josephine.work import Work


class Dealer:
    def __init__(self, games: GameStore, endings: Endings) -> None:
        self._games = games
        self._endings = endings

    def welcome(self) -> GameRecord:
        return self._games.create(deal(FIRST_DEAL), FIRST_DEAL, "easy")

    def at_level(self, variant: str, level: str, game_id: str | None = None) -> GameRecord:
        """Deal one of the level's least played deals, or a random one if the level has none."""
        if not (numbers := catalogue(variant).get(level)):
            while is_daily(number := random_deal_number()):
                pass
            return self._games.create(deal(number, variant), number, game_id=game_id)
        dealt = self._games.times_dealt(variant)
        fewest = min(dealt.get(str(number), 0) for number in numbers)
        number = random.choice([n for n in numbers if dealt.get(str(n), 0) == fewest])
        return self._games.create(deal(number, variant), number, level, game_id=game_id)

    def numbered(self, variant: str, number: int) -> GameRecord:
        levels = (level for level, numbers in catalogue(variant).items() if number in numbers)
        return self._games.create(deal(number, variant), number, next(levels, None))

    def daily(self, daily: Daily) -> GameRecord:
        number = daily.number
        return self._games.create(deal(number), number, daily.level, str(daily.day))

    def lesson(self, number: int) -> GameRecord:
        self._games.forget_lessons()
        return self._games.create(LESSONS[number - 1].model.positions[0], None, lesson=number)

    def puzzle(self, puzzle_id: str, start: Position) -> GameRecord:
        self._games.forget_lessons()
        return self._games.create(start, None, puzzle=puzzle_id)

    def shared(
        self, first_id: str, game: Game, number: int | None, daily: Daily | None
    ) -> tuple[GameRecord, GameRecord | None]:
        """Return a game that stands where a link or a layout says.

        Opening the link again makes a new game only if the player has moved in the one before.
        That earlier game is returned too, unless it is won.
        """
        game_id, played_on = self._place_for_shared(first_id)
        if known := self._games.find(game_id):
            return self._back_at(known, game), played_on
        return self.copy_of(game, number, *_level_and_day(daily), game_id), played_on

    def _place_for_shared(self, game_id: str) -> tuple[str, GameRecord | None]:
        """Return the id for a shared game, and the last game played on from it if unfinished.

        Each id of a link is derived from the one before. The first free or unplayed one is taken.
        """
        played_on = None
        while self._games.has_row(game_id):
            if known := self._games.find(game_id):
                if not known.begun:
                    break
                played_on = None if self._games.is_won(game_id) else known
            game_id = derived_id(game_id)
        return game_id, played_on

    def again(self, old: GameRecord, start: Position) -> GameRecord:
        untouched = self._games.untouched(old, start)
        return untouched or self._games.create(start, old.deal, old.level, old.daily)

    def copy_of(
        self,
        game: Game,
        number: int | str | None,
        level: str | None,
        daily: str | None,
        game_id: str | None = None,
    ) -> GameRecord:
        """Save the game as a new one. If it has steps already, the statistics leave it out."""
        record = self._games.create(game.positions[0], number, level, daily, game_id=game_id)
        self._games.put_first_steps(record.id, game.steps)
        if game.steps:
            self._games.mark_practice(record.id)
        self._games.put_state(record, game, went_back=False)
        return replace(record, practice=bool(game.steps))

    def _back_at(self, record: GameRecord, game: Game) -> GameRecord:
        """Put the saved game back where `game` stands, if undo or redo has moved it."""
        if self._games.cursor_of(record.id) != game.cursor:
            record = replace(record, revision=record.revision + 1)
            self._games.put_state(record, game, went_back=False)
            self._games.put_result(record, game, self._endings.known(game.position).status)
        return record


def id_of_shared(game: Game) -> Work[str]:
    """Derive an id from the cards and steps, so that one link is not saved twice."""
    steps = yield from writing_steps(game.steps)
    return derived_id(repr((game.positions[0].to_text(), steps, game.cursor)))


def _level_and_day(daily: Daily | None) -> tuple[Level | None, str | None]:
    return (daily.level, str(daily.day)) if daily else (None, None)
