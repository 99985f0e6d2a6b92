"""Writing all games and settings as an export file."""

from typing import TypedDict

from josephine.app.saves.archive import write_archive
from josephine.app.saves.transfer import gather
from josephine.store.database import Database
from josephine.work import Work


class Export(TypedDict):
    text: str
    damaged: list[str]


def exporting(database: Database) -> Work[Export]:
    archive = gather(database)
    yield 0.5
    text, damaged = write_archive(archive)
    return Export(text=text, damaged=damaged)
