"""Opening the saves for play, whatever state they are in. Nothing is ever deleted."""

import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path
from typing import Literal

from josephine.store.database import (
    FILE_NAME,
    CannotWriteError,
    DamagedSavesError,
    Database,
    StoreError,
    named_errors,
    version_of,
)
from josephine.store.schema import MIGRATIONS

_SUFFIXES = ("-wal", "-shm", "")  # of the files that make up a database
_LOG_MARK = b"\x37\x7f\x06"  # how every write-ahead log begins


@dataclass(frozen=True, slots=True)
class Trouble:
    """What the player must be told about the saves."""

    kind: Literal["set_aside", "log_set_aside", "not_saving"]
    path: str


def open_saves(folder: Path) -> tuple[Database, Trouble | None]:
    """Damaged saves are set aside. Where none can be written, play goes on in a copy."""
    path, trouble = folder / FILE_NAME, None
    try:
        try:
            # SQLite would take either of these for a fresh start, and write over the log.
            if _head_of(path) == b"":
                raise DamagedSavesError
            if (head := _head_of(f"{path}-wal")) and head != _LOG_MARK:
                trouble = Trouble("log_set_aside", f"{_set_aside(path, ['-wal'])}-wal")
            _check(path)
            return Database(folder), trouble
        except DamagedSavesError:
            aside = _set_aside(path, _SUFFIXES)
            return Database(folder), Trouble("set_aside", str(aside))
    except CannotWriteError:
        return copy_in_memory(folder), Trouble("not_saving", str(folder))


def copy_in_memory(folder: Path) -> Database:
    """The saves as they stand. The folder is only read."""
    path, memory = folder / FILE_NAME, sqlite3.connect(":memory:")
    try:
        if path.exists():
            _copy(path, memory)
    except (StoreError, OSError):
        memory.close()
        raise
    return Database(folder, memory)


def _copy(path: Path, memory: sqlite3.Connection) -> None:
    log = Path(f"{path}-wal")
    try:
        with named_errors(path):
            if not (log.exists() and log.stat().st_size):
                _back_up(path, "mode=ro&immutable=1", memory)
                return
        try:
            with named_errors(path):
                _back_up(path, "mode=ro", memory)
        except CannotWriteError:
            # The last moves are in the log, and SQLite reads that only where it can index it.
            with tempfile.TemporaryDirectory() as elsewhere, named_errors(path):
                for file in (path, log):
                    shutil.copyfile(file, Path(elsewhere, file.name))
                _back_up(Path(elsewhere, path.name), "mode=rw", memory)
    except OSError as error:
        raise StoreError(f"cannot read the saves in {path}: {error.strerror}") from error


def _back_up(path: Path, options: str, target: sqlite3.Connection) -> None:
    with closing(_connect(path, options)) as source:
        source.backup(target)


def _connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, timeout=2)


def _head_of(path: Path | str) -> bytes | None:
    try:
        with Path(path).open("rb") as file:
            return file.read(len(_LOG_MARK))
    except OSError:
        return None


def _check(path: Path) -> None:
    """Read-only, so that neither a damaged file nor a newer one is changed by looking at it."""
    if _head_of(path) is None:
        return
    with named_errors(path), closing(_connect(path, "mode=ro")) as connection:
        version = version_of(connection, path)
        try:
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
            is_whole = verdict == "ok" and _columns_of(connection) >= _columns_in_format(version)
        except UnicodeDecodeError:
            is_whole = False
    if not is_whole or version < 0:
        raise DamagedSavesError(f"the saves in {path} are damaged")


def _columns_in_format(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(step for steps in MIGRATIONS[:version] for step in steps))
        return _columns_of(model)


def _columns_of(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(connection.execute(query))


def _set_aside(path: Path, suffixes: Sequence[str]) -> Path:
    names = (path.with_stem(f"{path.stem}.damaged-{date.today()}-{n}") for n in count(1))
    aside = next(
        name for name in names if not any(Path(f"{name}{end}").exists() for end in _SUFFIXES)
    )
    try:
        for suffix in suffixes:
            if (file := Path(f"{path}{suffix}")).exists():
                file.rename(f"{aside}{suffix}")
    except OSError as error:
        raise StoreError(
            f"the saves in {path} are damaged, and cannot be set aside: {error.strerror}"
        ) from error
    return aside
