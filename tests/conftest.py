import os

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


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the sweeps and every browser test")


def pytest_collection_modifyitems(config, items):
    """Leave out the slow tests, unless `--all` is given or the command names what to run."""
    if not (config.getoption("all") or config.getoption("file_or_dir")):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def _is_quick(item):
    if "browser" in getattr(item, "fixturenames", ()):
        return bool(item.get_closest_marker("journey"))
    return not item.get_closest_marker("sweep")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Fail a test that skips in CI, which must provide all that any test needs."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def compiled_solver():
    """Compile the solver now: a short-lived server would begin the compile and never finish."""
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
