"""Importing an export file: checking it in slices, and then adding it to the saves at once."""

from typing import BinaryIO

from josephine.app.saves.claims import without_false_claims
from josephine.app.saves.merging import Imported, merge
from josephine.formats.export.reading import ExportFile, reading_export
from josephine.store.database import Database
from josephine.work import Work


def importing(database: Database, content: bytes | BinaryIO) -> Work[Imported]:
    """Add the file to the saves in the last slice. Raises ExportFileError for a bad file."""
    return merge(database, (yield from checking_file(content)))


def checking_file(content: bytes | BinaryIO) -> Work[ExportFile]:
    """Read the file, with every game replayed and rid of its false claims."""
    return reading_export(content, without_false_claims)
