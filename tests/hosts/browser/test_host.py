import json
import sqlite3
from contextlib import closing

import pytest

from josephine.hosts.browser.host import Host
from josephine.store.database import FILE_NAME


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path, None)) as opened:
        assert opened.open() == "sound"
        yield opened


def call(host, name, **body):
    host.call(1, name, json.dumps(body), "")
    while not host.has_answers:
        host.work()
    [[_, status, answer]] = json.loads(host.take_answers())
    return status, answer


def test_the_saves_are_one_file_between_calls(host, tmp_path):
    call(host, "resume")
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


def test_a_body_over_the_limit_is_refused(host):
    assert call(host, "deal", deal="7" * 20_000)[0] == 413


def test_newer_saves_are_left_as_they_are(host, tmp_path):
    assert not host.are_saves_newer()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert host.are_saves_newer()
    host.close()
    before = (tmp_path / FILE_NAME).read_bytes()
    assert host.open() == "newer"
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_damaged_saves_are_set_aside(host, tmp_path):
    host.close()
    (tmp_path / FILE_NAME).write_bytes(b"rubbish" * 1000)
    assert host.open() == "damaged"
    assert call(host, "resume")[0] == 200
