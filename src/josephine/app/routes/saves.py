"""Exporting and importing the saves."""

from josephine.app.routes.bodies import EmptyBody
from josephine.app.routing import Routes
from josephine.app.saves.exporting import Export, exporting
from josephine.app.saves.importing import importing
from josephine.app.saves.merging import Imported
from josephine.app.services import Services
from josephine.store.database import CannotWriteError
from josephine.work import Work

# More than a browser can export. `josephine import` has no limit, so every backup restores.
LARGEST_UPLOAD = 1_000_000_000  # bytes

routes = Routes()


@routes.at("export", remembers=False)
def export_saves(services: Services, body: EmptyBody) -> Work[Export]:
    return exporting(services.database)


@routes.at("import", LARGEST_UPLOAD)
def import_saves(services: Services, body: bytes) -> Work[Imported]:
    """Add an export's games and settings: all of them, or none."""
    if services.trouble and services.trouble.kind == "not_saving":
        raise CannotWriteError(f"nothing can be saved in {services.trouble.path}")
    return importing(services.database, body)
