"""Writing all games and settings as an export file."""

from typing import TypedDict

from josephine.app.saves.damage import finding_fault
from josephine.app.saves.merging import is_worth_counting
from josephine.formats.export.writing import game_line, writing_export
from josephine.store.database import Database
from josephine.store.games import now
from josephine.store.puzzles import reading_puzzles
from josephine.store.saved_games import listing_games, reading_game
from josephine.store.settings import import_mark, load_settings
from josephine.work import Work, part


class Export(TypedDict):
    text: str
    games: int  # in the text, not counting deals that were never played
    damaged: list[str]  # the ids of games that are left out, since an import would refuse them


def exporting(database: Database) -> Work[Export]:
    """Return the file, with each game as it stood at some moment of the export."""
    done = 0.0
    while True:
        imported = import_mark(database)
        puzzles = yield from part(reading_puzzles(database), done, done)
        games = yield from part(listing_games(database), done, done)
        lines, damaged, counted, began = [], [], 0, done
        for number, summary in enumerate(games, 1):
            share = done, began + (1 - began) * number / len(games)
            stored = yield from part(reading_game(database, summary.id), done, done)
            if stored and (yield from part(finding_fault(stored.game), *share)):
                damaged.append(str(summary.id))
            elif stored:
                lines.append(game_line(stored.game))
                counted += is_worth_counting(stored.game)
            yield (done := share[1])
            # The file must not hold half of an import.
            if import_mark(database) != imported:
                break
        else:
            writing = writing_export(lines, load_settings(database), now(), puzzles)
            text = yield from part(writing, done, done)
            return Export(text=text, games=counted, damaged=damaged)
