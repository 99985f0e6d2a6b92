import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from josephine.store.database import Database  # noqa: E402
from tests.support.server import Server  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "saves") as running:
        yield running
        assert "Traceback" not in running.kill()


@pytest.fixture
def database(tmp_path):
    opened = Database(tmp_path)
    yield opened
    opened.close()
