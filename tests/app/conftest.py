from contextlib import closing

import pytest

from josephine.store.database import Database


@pytest.fixture
def other(tmp_path):
    """The saves of a second computer."""
    with closing(Database(tmp_path / "other")) as database:
        yield database
