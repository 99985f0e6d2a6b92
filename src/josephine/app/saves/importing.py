"""Adding an export file's games and settings to the saves."""

from josephine.app.saves.archive import read_archive
from josephine.app.saves.transfer import Imported, merge
from josephine.store.database import Database
from josephine.work import Work

__all__ = ["Imported", "importing"]


def importing(database: Database, content: bytes) -> Work[Imported]:
    archive = read_archive(content)
    yield 0.5
    return merge(database, archive)
