"""Routes that export and import the saves."""

from contextlib import closing
from pathlib import Path
from typing import TypedDict

from starlette.concurrency import run_in_threadpool

from josephine.app.saves.archive import read_archive, write_archive
from josephine.app.saves.transfer import Imported, gather, merge
from josephine.formats.export.file import LARGEST_EXPORT
from josephine.hosts.server.api import Api
from josephine.hosts.server.wire import Body
from josephine.store.database import CannotWriteError, Database
from josephine.store.recovery.opening import Trouble


class Export(TypedDict):
    text: str
    damaged: list[str]


def add_routes(api: Api, database: Database, trouble: Trouble | None) -> None:
    @api.at("/export")
    async def export_saves(body: Body) -> Export:
        return await run_in_threadpool(_export, database.copy_in_memory())

    @api.at("/import", LARGEST_EXPORT)
    async def import_saves(body: bytes) -> Imported:
        if trouble and trouble.kind == "not_saving":
            raise CannotWriteError(f"nothing can be saved in {trouble.path}")
        return await run_in_threadpool(_import, database.path.parent, body)


def _export(copy: Database) -> Export:
    with closing(copy):
        archive = gather(copy)
    text, damaged = write_archive(archive)
    return Export(text=text, damaged=damaged)


def _import(folder: Path, content: bytes) -> Imported:
    """On a connection of its own, so that play goes on meanwhile."""
    archive = read_archive(content)
    with closing(Database(folder)) as database:
        return merge(database, archive)
