"""Exporting and importing the saves."""

from josephine.app.routes.bodies import EmptyBody
from josephine.app.routing import Routes
from josephine.app.saves.exporting import Export, exporting
from josephine.app.saves.importing import Imported, importing
from josephine.app.services import Services
from josephine.formats.export.file import LARGEST_EXPORT
from josephine.store.database import CannotWriteError
from josephine.work import Work

routes = Routes()


@routes.at("export", remembers=False)
def export_saves(services: Services, body: EmptyBody) -> Work[Export]:
    return exporting(services.database)


@routes.at("import", LARGEST_EXPORT)
def import_saves(services: Services, body: bytes) -> Work[Imported]:
    """Add an export's games and settings: all of them, or none."""
    if services.trouble and services.trouble.kind == "not_saving":
        raise CannotWriteError(f"nothing can be saved in {services.trouble.path}")
    return importing(services.database, body)
