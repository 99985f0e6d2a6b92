import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from josephine.app.table.table import Table
from josephine.store.database import FILE_NAME, Database
from josephine.store.recovery.log import is_log_damaged
from josephine.store.recovery.opening import open_saves
from tests.support.play import play

HEADER, FRAME = 32, 24 + 4096


@pytest.fixture
def log(tmp_path):
    """As a kill leaves it: a game has six moves, and all but the first are in the log alone."""
    with closing(Database(tmp_path / "running")) as database:
        game = play(Table(database), Table(database).resume(), "s")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        play(Table(database), game, *"sssss")
        shutil.copytree(tmp_path / "running", tmp_path / "killed")
    return tmp_path / "killed" / f"{FILE_NAME}-wal"


def opened(log):
    database, trouble = open_saves(log.parent)
    with closing(database):
        return trouble, Table(database).resume()["moves"]


def flipped(content, place):
    changed = bytearray(content)
    changed[place] ^= 0xFF
    return bytes(changed)


@pytest.mark.parametrize(
    ("damage", "moves"),
    [
        (lambda content: flipped(content, 20), 1),
        (lambda content: flipped(content, len(content) // 2), 3),
        (lambda content: flipped(content, -1), 5),
        (lambda content: content[:-FRAME], 5),
        (lambda content: b"", 1),
    ],
    ids=["header", "middle", "last byte", "cut short", "emptied"],
)
def test_moves_lost_from_the_log_are_reported_once_and_the_log_is_kept(log, damage, moves):
    log.write_bytes(content := damage(log.read_bytes()))
    trouble, moves_left = opened(log)
    assert (trouble.kind, moves_left) == ("log_set_aside", moves)
    assert Path(trouble.path).read_bytes() == content
    assert opened(log) == (None, moves)


def test_a_log_that_was_deleted_is_missed(log):
    log.unlink()
    trouble, moves = opened(log)
    assert (trouble.kind, moves) == ("log_set_aside", 1)


@pytest.mark.parametrize("has_index", [True, False])
def test_a_bad_byte_anywhere_in_the_log_is_noticed(log, has_index):
    file, content = log.with_name(FILE_NAME), log.read_bytes()
    if not has_index:
        log.with_name(f"{FILE_NAME}-shm").unlink()
    assert not is_log_damaged(file)
    heads = [*range(HEADER + 24), *range(len(content) - FRAME, len(content) - 4096)]
    for place in heads + random.Random(1).sample(range(len(content)), 20):
        log.write_bytes(flipped(content, place))
        assert is_log_damaged(file), place


def test_a_write_that_a_kill_cut_off_is_no_damage(log):
    content = log.read_bytes()
    log.write_bytes(content + content[HEADER : HEADER + FRAME + 99])
    assert opened(log) == (None, 6)


def test_what_is_left_of_the_logs_earlier_use_is_no_damage(table, database):
    game = play(table, table.resume(), *"ssss")
    database.execute("PRAGMA wal_checkpoint(RESTART)")
    play(table, game, "s")
    assert not is_log_damaged(database.path)
