import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from josephine.app.table.table import Table  # noqa: E402
from josephine.solver.backends.native import NATIVE, wait_for_kernel  # noqa: E402
from josephine.store.database import Database  # noqa: E402
from tests.support.client import Client  # noqa: E402
from tests.support.server import Server  # noqa: E402

# These build the static site, and run only when named.
collect_ignore = ["site"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(scope="session")
def compiled_solver():
    """Else each short-lived server would begin the compile, and none would finish it."""
    wait_for_kernel()


@pytest.fixture
def server(tmp_path, compiled_solver):
    with Server(tmp_path / "saves") as running:
        yield running
        assert "Traceback" not in running.kill()


@pytest.fixture
def database(tmp_path):
    opened = Database(tmp_path)
    yield opened
    opened.close()


@pytest.fixture
def table(database):
    return Table(database)


@pytest.fixture
def client(database):
    return Client(database, NATIVE)
