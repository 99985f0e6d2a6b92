from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from josephine.survey import workers


@pytest.mark.parametrize(
    ("platform", "jobs", "started"),
    [("win32", 62, 61), ("win32", None, 61), ("win32", 8, 8), ("darwin", None, 128)],
)
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, jobs, started):
    pool = Mock()
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "usable_cores", lambda: 128)
    with workers.local_workers(jobs):
        assert pool.call_args.args[0] == started
