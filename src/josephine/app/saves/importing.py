"""Importing an export file: checking it in slices, and then adding it to the saves at once."""

from typing import BinaryIO

from josephine.app.saves.claims import without_false_claims
from josephine.app.saves.merging import Imported, merging
from josephine.formats.export.reading import ExportFile, reading_export
from josephine.store.database import Database
from josephine.work import Work, part

CHECKED = 0.9  # the progress of an import when its file has been checked


def importing(database: Database, content: bytes | BinaryIO) -> Work[Imported]:
    """Add the file to the saves in the last slice. Raises ExportFileError for a bad file."""
    file = yield from part(checking_file(content), 0, CHECKED)
    return (yield from part(merging(database, file), CHECKED, 1))


def checking_file(content: bytes | BinaryIO) -> Work[ExportFile]:
    """Read the file, with every game replayed and rid of its false claims."""
    return reading_export(content, without_false_claims)
