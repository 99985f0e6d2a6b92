"""Adding an export file's games and settings to the saves, all at once or not at all."""

from dataclasses import dataclass
from typing import BinaryIO, NotRequired, TypedDict

from josephine.app.saves.claims import without_false_claims
from josephine.app.saves.merging import merge
from josephine.formats.export.file import ExportFileError
from josephine.formats.export.packed_game import packing
from josephine.formats.export.reading import ExportFile, reading_export
from josephine.formats.steps import checking_steps
from josephine.rules.position import Position
from josephine.store.database import Database
from josephine.work import Work, part

_READ = 0.2  # the share of the checking that is reading the file


class Imported(TypedDict):
    added: int
    updated: int
    known: int
    corrected: NotRequired[int]  # of those added or updated: they made a false claim


@dataclass(frozen=True, slots=True)
class CheckedFile(ExportFile):
    corrected: set[int]  # the places, from 0, of the games that made a false claim


def importing(database: Database, content: bytes | BinaryIO) -> Work[Imported]:
    """Check the file and add it to the saves. Raises ExportFileError for a bad one."""
    file = yield from checking_file(content)
    return add_file(database, file)


def checking_file(content: bytes | BinaryIO) -> Work[CheckedFile]:
    """Read the file and replay every game, so that none is imported that could not be opened."""
    done = _READ
    file = yield from part(reading_export(content), 0, done)
    games, corrected = file.games, set()
    step_share = (1 - done) / (sum(packed.step_count + 1 for packed in games) or 1)
    for place, packed in enumerate(games):
        began, done = done, min(done + step_share * (packed.step_count + 1), 1)
        game = yield from part(packed.unpacking(), began, began)
        start = Position.from_dict(game.start)
        try:
            yield from part(checking_steps(start, game.steps), began, done)
        except ValueError as error:
            raise ExportFileError(str(error), "bad", place + 1) from error
        true, was_false = without_false_claims(game, start)
        if true != game:
            games[place] = yield from part(packing(true), done, done)
        if was_false:
            corrected.add(place)
        yield done
    return CheckedFile(games, file.settings, file.puzzles, corrected)


def add_file(database: Database, file: CheckedFile) -> Imported:
    """Add the file's games, settings and puzzles to the saves, in one transaction."""
    outcomes = merge(database, file)
    counts = Imported(
        added=outcomes.count("added"),
        updated=outcomes.count("updated"),
        known=outcomes.count("known"),
    )
    if corrected := sum(outcomes[place] != "known" for place in file.corrected):
        counts["corrected"] = corrected
    return counts
